const MAX_LENGTH = 80;

/** Lower case, with hyphens for spaces, keeping the letters and digits of any script. */
export function slugify(text: string): string {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}\s-]|\p{Variation_Selector}/gu, '')
    .split(/[\s-]+/)
    .filter(Boolean);
  return Array.from(words.join('-')).slice(0, MAX_LENGTH).join('').replace(/-$/, '');
}
