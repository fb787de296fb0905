import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from 'node:crypto';
import { PlainError } from './plain-error.ts';

/** Encrypts what must be read back but is too sensitive for a stolen database or backup. */
export interface Vault {
  seal(text: string): string;
  open(sealed: string): string;
  sealBytes(bytes: Uint8Array): Buffer;
  openBytes(sealed: Buffer): Buffer;
}

// A sealed value is: MAGIC, the key's id, a nonce, the tag, and the AES-256-GCM ciphertext.
const MAGIC = Buffer.from('sealed1:');
const KEY_ID_BYTES = 4;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

function deriveKey(secret: string) {
  const key = Buffer.from(hkdfSync('sha256', secret, '', 'terrace vault', 32));
  return { key, id: createHash('sha256').update(key).digest().subarray(0, KEY_ID_BYTES) };
}

const isSealed = (bytes: Buffer) => bytes.subarray(0, MAGIC.length).equals(MAGIC);

/**
 * The first secret seals; any of them opens, so that a new one can be put in front. A value that
 * was stored unsealed opens as itself.
 */
export function createVault([newest, ...older]: readonly [string, ...string[]]): Vault {
  const current = deriveKey(newest);
  const keys = [current, ...older.map(deriveKey)];

  function sealBytes(bytes: Uint8Array) {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', current.key, nonce);
    const ciphertext = Buffer.concat([cipher.update(bytes), cipher.final()]);
    return Buffer.concat([MAGIC, current.id, nonce, cipher.getAuthTag(), ciphertext]);
  }

  function openBytes(sealed: Buffer) {
    if (!isSealed(sealed)) return sealed;
    let offset = MAGIC.length;
    const take = (length: number) => sealed.subarray(offset, (offset += length));

    const keyId = take(KEY_ID_BYTES);
    const found = keys.find(({ id }) => id.equals(keyId));
    if (!found)
      throw new PlainError('This was encrypted with a secret that TERRACE_SECRET no longer lists.');
    const decipher = createDecipheriv('aes-256-gcm', found.key, take(NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    }).setAuthTag(take(TAG_BYTES));
    return Buffer.concat([decipher.update(sealed.subarray(offset)), decipher.final()]);
  }

  const prefix = MAGIC.toString();
  return {
    sealBytes,
    openBytes,
    seal: (text) =>
      prefix + sealBytes(Buffer.from(text)).subarray(MAGIC.length).toString('base64url'),
    open: (sealed) =>
      sealed.startsWith(prefix)
        ? openBytes(
            Buffer.concat([MAGIC, Buffer.from(sealed.slice(prefix.length), 'base64url')]),
          ).toString()
        : sealed,
  };
}
