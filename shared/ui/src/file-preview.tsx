import { type ComponentProps, useCallback } from 'react';

/** Shows a picture that has been chosen but not yet uploaded. */
export function FilePreview({
  file,
  alt,
  ...image
}: { file: Blob; alt: string } & ComponentProps<'img'>) {
  const show = useCallback(
    (element: HTMLImageElement) => {
      const address = URL.createObjectURL(file);
      element.src = address;
      // A browser reports an error if the address goes away while the picture is still loading.
      return () =>
        void element
          .decode()
          .catch(() => {})
          .finally(() => URL.revokeObjectURL(address));
    },
    [file],
  );
  return <img ref={show} alt={alt} {...image} />;
}
