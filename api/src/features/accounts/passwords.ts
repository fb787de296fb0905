import { hash, verify } from '@node-rs/argon2';
import { fieldRefusal } from '@terrace/infra/refusal';
import { randomToken } from '@terrace/infra/secrets';

/** Argon2id. Normalised, since keyboards spell accented letters in different ways. */
export const hashSecret = (secret: string) => hash(secret.normalize('NFKC'));

let decoy: Promise<string> | undefined;

/** Takes as long without a hash as with one, so timing does not reveal who has an account. */
export async function matchesSecret(secretHash: string | null | undefined, secret: string) {
  const against = secretHash ?? (await (decoy ??= hashSecret(randomToken())));
  return verify(against, secret.normalize('NFKC'));
}

export function hashNewPassword(input: { password: string; re_password: string }) {
  if (input.password !== input.re_password) {
    throw fieldRefusal('re_password', 'passwords_differ', 'The passwords do not match.');
  }
  return hashSecret(input.password);
}
