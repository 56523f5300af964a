import { itemAt } from './data';

/** A seeded generator. It is plain data, so it is copied and hashed with the state around it. */
export interface Random {
  counter: number;
}

export const MAX_SEED = 0xffffffff;

export function seeded(seed: number): Random {
  return { counter: seed >>> 0 };
}

/** Uniform in [0, 1): a golden-ratio counter, scrambled by multiplying and shifting. */
export function uniform(random: Random): number {
  random.counter = (random.counter + 0x9e3779b9) >>> 0;
  let bits = random.counter;
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return ((bits ^ (bits >>> 15)) >>> 0) / (MAX_SEED + 1);
}

export function between(random: Random, min: number, max: number): number {
  return min + (max - min) * uniform(random);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return itemAt(items, Math.floor(uniform(random) * items.length));
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(uniform(random) * left.length), 1));
}

/** Close to normal, with mean 0. Twelve uniforms sum to a variance of 1 and need no logarithm. */
export function normal(random: Random, deviation: number): number {
  let sum = -6;
  for (let draw = 0; draw < 12; draw++) sum += uniform(random);
  return sum * deviation;
}
