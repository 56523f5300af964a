// Which bubbles a shot pops, and which that leaves with no path to the hub.
import type { Bubble } from './bubbles';
import { byKey, HUB_CELL, keyOf, STEPS, type Cell } from './grid';

export const SMALLEST_POP = 3;
/** This many cut off at once. */
export const BIG_DROP = 8;

/** Takes out of `pool` all that is joined to `start`, nearest first. */
function takeJoined(pool: Map<number, Bubble>, start: Cell): Bubble[] {
  const joined: Bubble[] = [];
  for (let from: Cell | undefined = start, next = 0; from; from = joined[next++]) {
    for (const step of STEPS) {
      const key = keyOf(from) + keyOf(step);
      const bubble = pool.get(key);
      if (!bubble) continue;
      pool.delete(key);
      joined.push(bubble);
    }
  }
  return joined;
}

/** A bubble and all that are joined to it and wild or of its colour, in the order that a pop spreads. */
export function groupOf(bubbles: readonly Bubble[], first: Bubble): Bubble[] {
  const alike = bubbles.filter(
    (each) =>
      each !== first &&
      (each.type === 'wild' || (each.type === 'plain' && each.colour === first.colour)),
  );
  return [first, ...takeJoined(byKey(alike), first)];
}

export function splitAtHub(bubbles: readonly Bubble[]): { held: Bubble[]; loose: Bubble[] } {
  const pool = byKey(bubbles);
  const held = takeJoined(pool, HUB_CELL);
  return { held, loose: [...pool.values()] };
}
