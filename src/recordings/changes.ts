// A tape's changes as tracks, and back.
import { describe } from '../sim/checks';
import { itemAt } from '../sim/data';
import type { Change } from '../sim/tape';
import { damaged } from './armour';
import { isDownAt, widthOf, type Track } from './tracks';

/** What a placement's first number points to. */
export type Placed = [id: string, kind: string, isNew: boolean];

/** Within a tick a `press` must follow its `hold`, and placements keep their order. The rest may come in any. */
const ORDER = ['hold', 'held', 'press', 'stick', 'point', 'tune', 'place'];

function byOrder(first: Track, second: Track): number {
  return ORDER.indexOf(first.type) - ORDER.indexOf(second.type);
}

export function toTracks(changes: readonly Change[]): { tracks: Track[]; placed: Placed[] } {
  const tracks = new Map<string, Track>();
  const indexes = new Map<string, number>();
  const placed: Placed[] = [];

  function numbersOf(change: Change): number[] {
    if (change.type === 'tune') return [change.value];
    if (change.type !== 'place') return 'x' in change ? [change.x, change.y] : [];
    const { id, kind, isNew, x, y, vx, vy } = change.placement;
    const key = JSON.stringify([id, kind, isNew]);
    if (!indexes.has(key)) indexes.set(key, placed.push([id, kind, isNew]) - 1);
    return [indexes.get(key) as number, x, y, vx, vy];
  }

  let lastTick = 0;
  for (const change of changes) {
    const { type, tick } = change;
    if (!Number.isInteger(tick) || tick < lastTick)
      throw damaged(`its changes are out of order, with tick ${tick} after tick ${lastTick}`);
    lastTick = tick;
    const name = 'action' in change ? change.action : 'knob' in change ? change.knob : '';
    const player = 'player' in change ? change.player : 0;
    const key = `${type} ${player} ${name}`;
    const track = tracks.get(key) ?? { type, name, player, ticks: [], numbers: [] };
    tracks.set(key, track);
    if (type === 'hold' && track.ticks.length === 0 && !change.isDown) track.type = 'held';
    if (type === 'hold' && change.isDown !== isDownAt(track.type, track.ticks.length))
      throw damaged(`${describe(name)} goes ${change.isDown ? 'down' : 'up'} twice running`);
    track.ticks.push(tick);
    track.numbers.push(...numbersOf(change));
  }
  return { tracks: [...tracks.values()].toSorted(byOrder), placed };
}

function changeAt(track: Track, index: number, placed: readonly Placed[]): Change {
  const { type, name, player } = track;
  const tick = itemAt(track.ticks, index);
  const number = (at: number): number => itemAt(track.numbers, index * widthOf(type) + at);
  switch (type) {
    case 'hold':
    case 'held':
      return { tick, type: 'hold', player, action: name, isDown: isDownAt(type, index) };
    case 'press':
      return { tick, type, player, action: name };
    case 'stick':
      return { tick, type, player, x: number(0), y: number(1) };
    case 'point':
      return { tick, type, x: number(0), y: number(1) };
    case 'tune':
      return { tick, type, knob: name, value: number(0) };
    default: {
      const body = placed[number(0)];
      if (!body) throw damaged('it moves a body that it does not list');
      const [id, kind, isNew] = body;
      const motion = { x: number(1), y: number(2), vx: number(3), vy: number(4) };
      return { tick, type: 'place', placement: { id, kind, isNew, ...motion } };
    }
  }
}

/** Tracks that are not changes are passed over. */
export function fromTracks(tracks: readonly Track[], placed: readonly Placed[]): Change[] {
  return tracks
    .filter(({ type }) => ORDER.includes(type))
    .toSorted(byOrder)
    .flatMap((track) => track.ticks.map((_, index) => changeAt(track, index, placed)))
    .toSorted((first, second) => first.tick - second.tick);
}
