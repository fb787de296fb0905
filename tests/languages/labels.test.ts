import { describe, expect, test } from 'vitest';
import { baseKeys, refusalKeysIn, translationProblems, unusedKeys } from './label-checks.ts';
import { filesOf, languages, namespaces, refusals, translationsOf } from './namespaces.ts';

/** `too_small` for `too_small.text`. */
const refusalKeys = Object.keys(refusals.english).map((variant) => variant.split('.')[0]);

/** The code names a refusal without its variant, and a notice without its part. */
const keysInCode = (name: string, english: Record<string, string>) =>
  name === 'error'
    ? refusalKeys
    : baseKeys(english).map((key) =>
        name === 'notice' ? key.replace(/\.(title|text|subject)$/, '') : key,
      );

describe.each(namespaces)('$name', ({ name, english, code }) => {
  test('every English label is used', () => {
    expect(unusedKeys(keysInCode(name, english), code)).toEqual([]);
  });

  test.each(languages)('%s has the same keys and placeholders as English', (language) => {
    expect(translationProblems(english, translationsOf(language, name), language)).toEqual([]);
  });
});

test('every refusal in the code has a label', () => {
  // The message of `invalid_input` is made of its fields' problems, which have their own labels.
  const labelled = [...refusalKeys, 'invalid_input'];
  expect(refusalKeysIn(refusals.code).filter((key) => !labelled.includes(key))).toEqual([]);
});

test.each(languages)('every file of %s belongs to a namespace', (language) => {
  // The English of `taxonomy` is in the database, so the API's tests check it.
  const known = [...namespaces.map(({ name }) => name), 'taxonomy'];
  expect(filesOf(language).filter((file) => !known.includes(file.split('.')[0]))).toEqual([]);
});

test('the check finds each kind of mistake', () => {
  const english = {
    hello: 'Hello {name}',
    rooms: '{count} rooms',
    rooms_one: '1 room',
    bye: 'Bye',
  };
  const arabic = { hello: '{nom}', rooms: '{count}', rooms_one: 'a', rooms_two: 'b', extra: 'c' };
  expect(translationProblems(english, arabic, 'ar')).toEqual([
    'missing rooms_few',
    'missing bye',
    'other placeholders in hello',
    'unknown extra',
  ]);
  const code = "label('hello'); label(`field.${name}`); new Refusal(400, 'too_late', 'Late.')";
  expect(unusedKeys(['hello', 'field.city', 'bye'], code)).toEqual(['bye']);
  expect(refusalKeysIn(code)).toEqual(['too_late']);
});
