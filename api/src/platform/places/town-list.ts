import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { NOT_TOWNS } from './feature-codes.ts';

/** Parallel lists, from south to north. */
export interface PackedTowns {
  latitudes: Float32Array;
  longitudes: Float32Array;
  populations: Uint32Array;
  /** Each town's name, region and country code, with tabs between. As strings they take three times the room. */
  labels: Uint8Array;
  /** Where in those bytes each town's label ends. */
  labelEnds: Uint32Array;
}

export type TownList = Awaited<ReturnType<typeof openTownList>>;

/** Loads the world's towns, from south to north. Their memory is freed when the list is dropped. */
export async function openTownList() {
  const entry = new URL('town-list-worker.js', import.meta.url);
  const worker = new Worker(entry, { execArgv: [], workerData: NOT_TOWNS });
  const [{ latitudes, longitudes, populations, labels, labelEnds }] = (await once(
    worker,
    'message',
  ).finally(() => worker.terminate())) as [PackedTowns];
  const text = Buffer.from(labels.buffer, labels.byteOffset, labels.length);

  return {
    count: latitudes.length,
    latitudes,
    longitudes,
    populations,
    namesOf(index: number) {
      const label = text.toString('utf8', labelEnds[index - 1], labelEnds[index]);
      const [city = '', state = '', countryCode = ''] = label.split('\t');
      return { city, state, countryCode };
    },
    pointOf: (index: number) => ({
      latitude: Number(latitudes[index]?.toFixed(4)),
      longitude: Number(longitudes[index]?.toFixed(4)),
    }),
  };
}
