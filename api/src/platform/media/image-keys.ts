export type Ending = 'webp' | 'jpg' | 'avif';

/** Where one size of a picture is stored. */
export const keyOf = (image: string, width?: number, ending: Ending = 'webp') =>
  `images/${image}/${width ?? 'full'}.${ending}`;
