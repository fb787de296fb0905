import { cityKey } from './city-key.ts';
import { countryName } from './country-name.ts';
import type { FindByCode } from './postal-towns.ts';
import { openTownList, type TownList } from './town-list.ts';

export interface Place {
  city: string;
  state: string;
  country: string;
}

export interface FindPlace {
  (latitude: number, longitude: number): Place | undefined;
  /** The towns that have this name. */
  named?: (name: string) => Place[];
  /** The town that a postal code belongs to. */
  coded?: FindByCode;
}

/** About 110 km. Further than this from any town, coordinates are probably wrong. */
const REACH_DEGREES = 1;
/** At 0.5 a large city swallows its neighbours; at 0.3 it loses its own outskirts to them. */
const POPULATION_EXPONENT = 0.4;
/** Many small places have no recorded population. */
const LEAST_POPULATION = 500;
/** A thinly built town's people per square kilometre, which says how far a town can extend. */
const LEAST_DENSITY = 1000;
const KM_PER_DEGREE = 111;

/** A larger town counts as nearer, but only within its extent. Beyond that, all are alike. */
function weightedDistance(degrees: number, population: number) {
  const extent = Math.sqrt(population / LEAST_DENSITY / Math.PI) / KM_PER_DEGREE;
  const inside = Math.min(degrees, extent);
  return (
    inside / population ** POPULATION_EXPONENT +
    (degrees - inside) / LEAST_POPULATION ** POPULATION_EXPONENT
  );
}

function firstNorthOf(latitudes: Float32Array, latitude: number) {
  let [low, high] = [0, latitudes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((latitudes[middle] ?? 0) < latitude) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The nearest town, where a larger one counts as nearer because it reaches further. */
function bestTown(towns: TownList, latitude: number, longitude: number) {
  const { latitudes, longitudes, populations } = towns;
  const narrowing = Math.cos((latitude * Math.PI) / 180);
  const end = firstNorthOf(latitudes, latitude + REACH_DEGREES);
  let best: { index: number; score: number } | undefined;

  for (let index = firstNorthOf(latitudes, latitude - REACH_DEGREES); index < end; index++) {
    const apart = Math.abs((longitudes[index] ?? 0) - longitude);
    const across = Math.min(apart, 360 - apart) * narrowing;
    if (across > REACH_DEGREES) continue;
    const distance = Math.sqrt(across ** 2 + ((latitudes[index] ?? 0) - latitude) ** 2);
    const population = Math.max(populations[index] ?? 0, LEAST_POPULATION);
    const score = weightedDistance(distance, population);
    if (distance <= REACH_DEGREES && score < (best?.score ?? Infinity)) best = { index, score };
  }
  return best?.index;
}

export function gazetteerOf(towns: TownList): FindPlace {
  function placeAt(index: number): Place {
    const { city, state, countryCode } = towns.namesOf(index);
    return { city, state, country: countryName(countryCode) };
  }

  // Few files need it, so it is made when the first does.
  let byName: Map<string, number[]> | undefined;
  function indexNames() {
    const index = new Map<string, number[]>();
    for (let position = 0; position < towns.count; position++) {
      const key = cityKey(towns.namesOf(position).city);
      index.set(key, [...(index.get(key) ?? []), position]);
    }
    return index;
  }

  function nearest(latitude: number, longitude: number) {
    const index = bestTown(towns, latitude, longitude);
    return index === undefined ? undefined : placeAt(index);
  }
  const named = (name: string) => ((byName ??= indexNames()).get(cityKey(name)) ?? []).map(placeAt);
  return Object.assign(nearest, { named });
}

/** With a list of its own, for a thread that does not share the server's. */
export const openGazetteer = async () => gazetteerOf(await openTownList());
