export const PASSWORD_MIN_LENGTH = 6;
export const CODE_LENGTH = 6;

export const VERIFICATION_STATUSES = ['initial', 'pending', 'success', 'failed'] as const;
export type VerificationStatus = (typeof VERIFICATION_STATUSES)[number];

/** What a profile needs before its owner can list. `profile` is the picture. */
export const REQUIRED_PROFILE_FIELDS = ['name', 'email', 'mobile', 'profile', 'address'] as const;
export type RequiredProfileField = (typeof REQUIRED_PROFILE_FIELDS)[number];

export const missingProfileFields = (profile: Record<RequiredProfileField, string | null>) =>
  REQUIRED_PROFILE_FIELDS.filter((field) => !profile[field]?.trim());

export const SIGN_IN_METHODS = ['password', 'email_code', 'phone_code', 'google', 'apple'] as const;
export type SignInMethod = (typeof SIGN_IN_METHODS)[number];

/** `type` on `user_signup`. */
export const SIGN_IN_TYPES = { google: 0, phone: 1, apple: 2, email: 3 } as const;

/** What a person can choose not to be told about. Codes and security notices are always sent. */
export const NOTIFICATION_TOPICS = [
  'messages',
  'alerts',
  'favourites',
  'listings',
  'interest',
  'verification',
  'payments',
  'news',
] as const;
export type NotificationTopic = (typeof NOTIFICATION_TOPICS)[number];

/** The digits of a code as it was pasted or typed, also on an Arabic or Persian keyboard. */
export const digitsOf = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\D/g, '');
