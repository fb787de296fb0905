import type { RentDuration } from '@terrace/contracts/rules/listings';
import { SQUARE_METRES_PER } from '@terrace/contracts/rules/units';

/** Patterns for compacted text, each with what it stands for. */
type Vocabulary<Meaning> = readonly (readonly [pattern: string, meaning: Meaning])[];

/** Makes a function that takes a term off either end of compacted text. */
function termRemover<Meaning>(vocabulary: Vocabulary<Meaning>) {
  const terms = vocabulary.map(([pattern, meaning]) => ({
    pattern: new RegExp(`^(${pattern})|(in)?(${pattern})$`),
    meaning,
  }));
  return (text: string): { rest: string; meaning?: Meaning } => {
    const term = terms.find(({ pattern }) => pattern.test(text));
    return term ? { rest: text.replace(term.pattern, ''), meaning: term.meaning } : { rest: text };
  };
}

/** The meaning is in square metres. */
export const takeAreaUnit = termRemover([
  ['sq(uare)?(ft|feet|foot(age)?)|ft2|sf', SQUARE_METRES_PER.ft2],
  ['sq(uare)?(met(er|re)s?|m)|m2|qm', SQUARE_METRES_PER.m2],
  ['sq(uare)?(yards?|yds?)', 0.83612736],
  ['acres?', 4046.8564224],
  ['hectares?|^ha$', 10_000],
]);

export const takeRentPeriod = termRemover<RentDuration | 'Weekly'>([
  ['monthly|(per|a)?month|pcm|^(pm|mo)$', 'Monthly'],
  ['yearly|annual(ly)?|(per|a)?(year|annum)|^(pa|yr)$', 'Yearly'],
  ['quarterly|(per|a)?quarter', 'Quarterly'],
  ['daily|nightly|(per|a)?(day|night)', 'Daily'],
  ['weekly|(per|a)?week|^(pw|wk)$', 'Weekly'],
]);

/** The meaning is a power of ten. */
export const takePriceScale = termRemover([
  ['cents|pence', -2],
  ['thousands', 3],
  ['millions', 6],
]);
