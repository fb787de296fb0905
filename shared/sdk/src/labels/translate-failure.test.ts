import { expect, test } from 'vitest';
import { withBuiltInLabels } from '../../../../api/src/features/settings/translations/built-in-labels.ts';
import { translateFailure } from './translate-failure.ts';

const spanish = withBuiltInLabels('es-MX', { 'error.demo_mode': 'Solo lectura.' });
const tooShort = { key: 'too_small', message: 'Use at least 6 characters.' };

test.each([
  [
    'a plain refusal is translated',
    { key: 'not_signed_in', message: 'Sign in.' },
    'Inicia sesión para continuar.',
  ],
  ["the operator's wording wins", { key: 'demo_mode', message: 'No.' }, 'Solo lectura.'],
  ['a limit is kept', tooShort, 'Usa al menos 6 caracteres.'],
  [
    "a file's name stays text",
    { key: 'too_large', message: '$& {size}.pdf is larger than 10 MB.' },
    '$& {size}.pdf supera los 10 MB.',
  ],
  [
    'an unknown variant of a general key stays in English',
    { key: 'too_small', message: 'Draw three corners.' },
    'Draw three corners.',
  ],
  [
    'a summary has each of its problems translated',
    {
      key: 'invalid_input',
      message: `password: ${tooShort.message}`,
      details: { password: tooShort },
    },
    'password: Usa al menos 6 caracteres.',
  ],
])('%s', (_, failure, message) => {
  expect(translateFailure(spanish, failure)).toBe(message);
});
