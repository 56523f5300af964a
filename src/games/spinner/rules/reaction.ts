// What a shot sets off in the blob that it has stuck to.
import type { Bubble } from './bubbles';
import { squaredSpan } from './grid';
import { groupOf, SMALLEST_POP } from './matching';

/** Squared: a blast reaches two cells. */
const BLAST_REACH = 4;

export interface Reaction {
  /** In the order that the pop spreads. */
  matched: Bubble[];
  /** In the order that they go off. Each takes its own bomb. */
  blasts: { bomb: Bubble; bubbles: Bubble[] }[];
  freed: Bubble[];
  /** As they were, in their ice. */
  thawed: Bubble[];
  /** What stays, whether or not it is still joined to the hub. It is the same list if nothing has changed. */
  left: readonly Bubble[];
}

function touches(bubble: Bubble, others: readonly Bubble[]): boolean {
  return others.some((other) => squaredSpan(bubble, other) === 1);
}

function isBlasted(bubble: Bubble, bomb: Bubble): boolean {
  return squaredSpan(bubble, bomb) <= BLAST_REACH;
}

/** `shot` is among the `bubbles`. */
export function reactionTo(bubbles: readonly Bubble[], shot: Bubble): Reaction {
  const group = groupOf(bubbles, shot);
  const matched = group.length < SMALLEST_POP ? [] : group;
  const jolting = [shot, ...matched];
  const gone = new Set(matched);
  const take = (isTaken: (bubble: Bubble) => boolean): Bubble[] => {
    const taken = bubbles.filter((each) => !gone.has(each) && isTaken(each));
    for (const each of taken) gone.add(each);
    return taken;
  };

  // The list grows as one bomb sets off the next.
  const bombs = take((each) => each.type === 'bomb' && touches(each, jolting));
  const blasts: Reaction['blasts'] = [];
  for (const bomb of bombs) {
    const within = (...types: Bubble['type'][]): Bubble[] =>
      take((each) => types.includes(each.type) && isBlasted(each, bomb));
    bombs.push(...within('bomb'));
    blasts.push({ bomb, bubbles: [bomb, ...within('plain', 'ice', 'wild')] });
  }
  const freed = take(
    (each) =>
      each.type === 'creature' &&
      (touches(each, matched) || bombs.some((bomb) => isBlasted(each, bomb))),
  );
  const thawed = bubbles.filter(
    (each) => each.type === 'ice' && !gone.has(each) && touches(each, jolting),
  );
  const thaw = (each: Bubble): Bubble =>
    thawed.includes(each) ? { ...each, type: 'plain' } : each;
  const isChanged = gone.size + thawed.length > 0;
  const left = isChanged ? bubbles.filter((each) => !gone.has(each)).map(thaw) : bubbles;
  return { matched, blasts, freed, thawed, left };
}
