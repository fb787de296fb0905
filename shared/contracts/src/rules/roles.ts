export const STAFF_ROLES = ['admin', 'moderator', 'finance'] as const;
export const ROLES = ['member', ...STAFF_ROLES] as const;

export type StaffRole = (typeof STAFF_ROLES)[number];
export type Role = (typeof ROLES)[number];

export const hasStaffRole = (role: Role, allowed: readonly StaffRole[] = STAFF_ROLES) =>
  role === 'admin' || allowed.some((candidate) => candidate === role);
