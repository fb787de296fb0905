/** In a language's labels, marks the English original of the label whose key follows. */
export const ENGLISH_PREFIX = 'english.';

/** In a build, its English labels by full key. */
export const LABELS_FILE = 'browser/labels.json';

/** Those of the shell and of every live remote, merged. */
export const LIVE_LABELS_PATH = '/_terrace/labels.json';

export const LABEL_MAX_LENGTH = 2000;

/** The label of a name that the operator wrote. It is keyed by that name, wherever it appears. */
export const termKey = (name: string) => `taxonomy.${name}`;
