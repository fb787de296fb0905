/** In a language's labels, marks the English original of the label whose key follows. */
export const ENGLISH_PREFIX = 'english.';
