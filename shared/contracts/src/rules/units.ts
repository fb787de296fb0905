export const DISTANCE_UNITS = ['km', 'm', 'mi', 'yd'] as const;
export type DistanceUnit = (typeof DISTANCE_UNITS)[number];

export const METRES_PER: Record<DistanceUnit, number> = {
  km: 1000,
  m: 1,
  mi: 1609.344,
  yd: 0.9144,
};

export const AREA_UNITS = ['m2', 'ft2'] as const;
export type AreaUnit = (typeof AREA_UNITS)[number];

export const SQUARE_METRES_PER: Record<AreaUnit, number> = { m2: 1, ft2: 0.09290304 };
