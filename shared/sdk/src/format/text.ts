/** Shortens to `length` characters and an ellipsis, never cutting through an emoji or an accent. */
export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  let count = 0;
  for (const { index } of new Intl.Segmenter().segment(text))
    if (count++ === length) return `${text.slice(0, index).trimEnd()}…`;
  return text;
}
