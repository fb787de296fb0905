export const PACKAGE_FEATURES = [
  'property_list',
  'property_feature',
  'project_list',
  'project_feature',
  'mortgage_calculator_detail',
  'premium_properties',
  'project_access',
] as const;

export type PackageFeature = (typeof PACKAGE_FEATURES)[number];

/** Features that are used up. The others are simply on or off. */
export const COUNTED_FEATURES: readonly PackageFeature[] = [
  'property_list',
  'property_feature',
  'project_list',
  'project_feature',
];
