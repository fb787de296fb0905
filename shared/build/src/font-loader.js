import subsetFont from 'subset-font';

export const raw = true;

const CHARACTERS = String.fromCodePoint(...Array.from({ length: 0x2300 }, (_, point) => point));

/**
 * Nearly halves a variable font, by keeping only the weights and features that the design uses.
 * @param {Buffer} font
 */
export default (font) =>
  subsetFont(font, CHARACTERS, {
    targetFormat: 'woff2',
    variationAxes: { wght: { min: 400, max: 700 } },
    keepFeatures: ['kern', 'tnum', 'mark', 'ccmp'],
  });
