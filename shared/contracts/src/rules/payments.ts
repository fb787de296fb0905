export const PAYMENT_STATUSES = ['pending', 'review', 'success', 'failed', 'rejected'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export const PAYMENT_TYPES = ['online payment', 'bank transfer', 'free'] as const;
export type PaymentType = (typeof PAYMENT_TYPES)[number];
