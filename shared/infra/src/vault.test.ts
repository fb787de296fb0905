import { expect, test } from 'vitest';
import { readConfig } from './config.ts';
import { createVault } from './vault.ts';

const vault = createVault(['first']);

test('text and bytes come back whole, and never seal the same way twice', () => {
  const sealed = vault.seal('مفتاح 🔑');
  expect(vault.open(sealed)).toBe('مفتاح 🔑');
  expect(vault.seal('مفتاح 🔑')).not.toBe(sealed);
  const bytes = vault.sealBytes(Buffer.from('%PDF-passport'));
  expect(bytes.includes('passport')).toBe(false);
  expect(vault.openBytes(bytes).toString()).toBe('%PDF-passport');
});

test('a changed byte is noticed', () => {
  const sealed = vault.sealBytes(Buffer.from('100'));
  sealed[sealed.length - 1] ^= 1;
  expect(() => vault.openBytes(sealed)).toThrow('unable to authenticate');
});

test('an older secret opens what it sealed for as long as it is listed', () => {
  const sealed = vault.seal('key');
  const rotated = createVault(['second', 'first']);
  expect(rotated.open(sealed)).toBe('key');
  expect(createVault(['second']).open(rotated.seal('key'))).toBe('key');
  expect(() => createVault(['second']).open(sealed)).toThrow('TERRACE_SECRET no longer lists');
});

test('what was stored unsealed opens as itself', () => {
  expect(vault.open('JBSWY3DP')).toBe('JBSWY3DP');
});

test.each(['short', 'a'.repeat(64), 'abcdefghijklmnopqrstuvwxyz-0123456789,short'])(
  'the weak secret %s is refused',
  (TERRACE_SECRET) => {
    expect(() => readConfig({ TERRACE_SECRET })).toThrow('at least 32 random characters');
  },
);
