import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { drawQrCode } from './qr-code.ts';

const keyOf = (email) =>
  `otpauth://totp/Terrace:${encodeURIComponent(email)}?issuer=Terrace&secret=${'K'.repeat(32)}&algorithm=SHA1&digits=6&period=30`;

const linesOf = (email) => stripVTControlCharacters(drawQrCode(keyOf(email))).split('\n');

test("an authenticator's code fits a terminal of 80 by 24", () => {
  const lines = linesOf('you@homes.example');
  expect(lines).toHaveLength(23);
  for (const line of lines) expect(line).toMatch(/^[█▀▄ ]{45}$/);
});

test('the code does not wrap for an email address of the greatest length', () => {
  for (const line of linesOf('@homes.example'.padStart(254, 'a')))
    expect(line).toMatch(/^[█▀▄ ]{45,80}$/);
});
