export const PASSWORD_MIN_LENGTH = 6;
export const CODE_LENGTH = 6;

export const VERIFICATION_STATUSES = ['initial', 'pending', 'success', 'failed'] as const;
export type VerificationStatus = (typeof VERIFICATION_STATUSES)[number];

/** What a profile needs before its owner can list. `profile` is the picture. */
export const REQUIRED_PROFILE_FIELDS = ['name', 'email', 'mobile', 'profile', 'address'] as const;
export type RequiredProfileField = (typeof REQUIRED_PROFILE_FIELDS)[number];

export const missingProfileFields = (profile: Record<RequiredProfileField, string | null>) =>
  REQUIRED_PROFILE_FIELDS.filter((field) => !profile[field]?.trim());
