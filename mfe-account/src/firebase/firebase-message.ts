import english from '../labels/en.json' with { type: 'json' };
import type { useLabels } from '../labels/use-labels.ts';

/** Codes that mean the same to a person as another one does. */
const SAME_AS: Record<string, string> = {
  'invalid-login-credentials': 'invalid-credential',
  'cancelled-popup-request': 'popup-closed-by-user',
  'user-cancelled': 'popup-closed-by-user',
  'missing-phone-number': 'invalid-phone-number',
  'missing-email': 'invalid-email',
  'code-expired': 'invalid-verification-code',
  timeout: 'network-request-failed',
};

const isLabel = (key: string): key is keyof typeof english => key in english;

/** The message for a code such as `auth/user-not-found`. */
export function firebaseMessage(code: string, label: ReturnType<typeof useLabels>): string {
  const name = code.replace(/^auth\//, '');
  const key = `firebase.${SAME_AS[name] ?? name}`;
  return isLabel(key) ? label(key) : label('signIn.unknownError', { code });
}
