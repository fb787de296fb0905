import type { Cluster } from '@terrace/contracts/catalogue/properties';
import { mercatorOf } from './place-conditions.ts';

/** As a share of a cell. Any closer, and two markers would cover each other. */
const LEAST_GAP = 0.6;

/** Neighbouring cells can have their centres side by side. The larger then takes in the smaller. */
export function mergeClose(clusters: Cluster[], cellsAround: number): Cluster[] {
  const kept: { x: number; y: number; cluster: Cluster }[] = [];
  for (const cluster of clusters.toSorted(
    (a, b) => b.count - a.count || a.longitude - b.longitude,
  )) {
    const x = (cluster.longitude / 360) * cellsAround;
    const y = (mercatorOf(cluster.latitude) / (2 * Math.PI)) * cellsAround;
    const near = kept.find((other) => (other.x - x) ** 2 + (other.y - y) ** 2 < LEAST_GAP ** 2);
    if (near) near.cluster = absorb(near.cluster, cluster);
    else kept.push({ x, y, cluster });
  }
  return kept.map(({ cluster }) => cluster);
}

function absorb(larger: Cluster, { count, bounds: [south, west, north, east] }: Cluster): Cluster {
  const edges = larger.bounds;
  return {
    ...larger,
    count: larger.count + count,
    bounds: [
      Math.min(edges[0], south),
      Math.min(edges[1], west),
      Math.max(edges[2], north),
      Math.max(edges[3], east),
    ],
    property: null,
  };
}
