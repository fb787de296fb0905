export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  between(min: number, max: number): number;
  /** Both ends are included. */
  integer(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
  chance(probability: number): boolean;
}

/** A repeatable sequence for demo content. Not for anything secret. */
export function createRandom(seed: number): Random {
  let counter = scramble(seed);
  const next = () => scramble(++counter) / 2 ** 32;
  const integer = (min: number, max: number) => min + Math.floor(next() * (max - min + 1));
  return {
    next,
    integer,
    between: (min, max) => min + next() * (max - min),
    chance: (probability) => next() < probability,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new RangeError('Cannot pick from an empty list');
      return items[integer(0, items.length - 1)] as Item;
    },
  };
}

// Seeds are usually consecutive, so neighbouring inputs must give unrelated outputs.
function scramble(value: number): number {
  let bits = (value + 0x9e3779b9) | 0;
  for (let round = 0; round < 3; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x2c9277b5);
  return (bits ^ (bits >>> 16)) >>> 0;
}
