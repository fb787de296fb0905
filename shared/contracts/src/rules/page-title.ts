export const pageTitle = (title: string | undefined, siteName: string) =>
  title ? `${title} · ${siteName}` : siteName;
