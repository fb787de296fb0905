export const RENT_DURATIONS = ['Daily', 'Monthly', 'Quarterly', 'Yearly'] as const;
export type RentDuration = (typeof RENT_DURATIONS)[number];

/** Requests send the index; replies carry the word. */
export const PROPERTY_TYPES = ['sell', 'rent', 'sold', 'rented'] as const;
export type PropertyType = (typeof PROPERTY_TYPES)[number];

export const REVIEW_STATUSES = ['pending', 'approved', 'rejected', 'expired'] as const;
export type ReviewStatus = (typeof REVIEW_STATUSES)[number];

export const PROJECT_STAGES = ['upcoming', 'under_construction'] as const;
export type ProjectStage = (typeof PROJECT_STAGES)[number];

export const PARAMETER_TYPES = [
  'textbox',
  'textarea',
  'number',
  'dropdown',
  'radiobutton',
  'checkbox',
  'file',
] as const;
export type ParameterType = (typeof PARAMETER_TYPES)[number];

/** Advice for search engines. Going past these earns a warning, not a refusal. */
export const META_LIMITS = {
  titleMax: 60,
  descriptionMin: 50,
  descriptionMax: 160,
  keywordsMax: 10,
} as const;
