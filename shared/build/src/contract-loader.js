// Rspack loads a loader by its path, as JavaScript. The work itself is in contract-modules.ts.
/** @this {import('@rspack/core').LoaderContext<{ transform: (file: string) => Promise<string> }>} */
export default function contractLoader() {
  return this.getOptions().transform(this.resourcePath);
}
