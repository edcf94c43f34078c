import { hash } from 'node:crypto';

export interface SeededRandom {
  /** Returns an integer in the range [0, `limit`). */
  nextInteger(limit: number): number;
  nextBoolean(probability: number): boolean;
  pickItem<Item>(items: readonly Item[]): Item;
  toShuffled<Item>(items: readonly Item[]): Item[];
}

/** Creates a deterministic, platform-independent generator from `seed`. */
export function createSeededRandom(seed: number | string): SeededRandom {
  let counter = 0;
  const generateFloat = (): number =>
    hash('sha256', `${seed}:${counter++}`, 'buffer').readUInt32BE() / 2 ** 32;
  const generateInteger = (limit: number): number => Math.floor(generateFloat() * limit);
  return {
    nextInteger: generateInteger,
    nextBoolean: (probability) => generateFloat() < probability,
    pickItem: <Item>(items: readonly Item[]) => items[generateInteger(items.length)] as Item,
    toShuffled: (items) =>
      items
        .map((item) => ({ item, rank: generateFloat() }))
        .sort((left, right) => left.rank - right.rank)
        .map(({ item }) => item),
  };
}
