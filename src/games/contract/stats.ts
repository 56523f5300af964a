// What a game remembers of a player across runs: lifetime tallies, and the gear that they unlock.
import { formatScore } from '../../platform/format';
import { checkChoice } from '../../sim/checks';
import type { GameEvent } from '../../sim/rules';
import type { MomentKinds } from '../../sim/run-log';

/** By name. The host keeps `games`, `wins`, `losses`, `totalScore`, `bestScore` and `seconds`. */
export type Tallies = Readonly<Record<string, number>>;

export interface StatRow {
  label: string;
  value(tallies: Tallies): string;
}

export interface Gear {
  id: string;
  title: string;
  summary: string;
  /** The level that unlocks it. */
  level: number;
  /** A loadout has one piece at most for each slot. */
  slot: string;
}

export interface Unlocks {
  /** What its levels are called. */
  rank: string;
  /** In the order unlocked. */
  gear: readonly Gear[];
  experience(tallies: Tallies): number;
}

export interface Stats<Event extends GameEvent = GameEvent> {
  /** What an event adds to the tallies. Their names are stored, so they are permanent. */
  count(event: Event): Tallies | undefined;
  rows: readonly StatRow[];
  /** What the results mark on their chart. Without these, it is the lab's good and bad landmarks. */
  moments?: MomentKinds<Event>;
  unlocks?: Unlocks;
  /** Whether each mode keeps its longest time beside its scores, but for those of short attempts. */
  keepsLongestTime?: boolean;
}

export const NO_STATS: Stats = { count: () => undefined, rows: [] };

export interface Level {
  level: number;
  /** Experience since this level was reached, and what the next takes. */
  earned: number;
  needed: number;
}

/** Each level takes this much more experience than the last. */
const LEVEL_STEP = 800;

export function counted(label: string, name: string): StatRow {
  return { label, value: (tallies) => formatScore(tallies[name] ?? 0) };
}

export function levelOf(unlocks: Unlocks, tallies: Tallies): Level {
  const experience = unlocks.experience(tallies);
  const level = Math.floor((1 + Math.sqrt(1 + (8 * experience) / LEVEL_STEP)) / 2);
  return {
    level,
    earned: experience - (LEVEL_STEP * level * (level - 1)) / 2,
    needed: LEVEL_STEP * level,
  };
}

/** The pieces of a loadout, in the unlocks's order. Ids that it does not know are left out. */
export function gearIn({ unlocks }: Stats, loadout: readonly string[]): Gear[] {
  return unlocks?.gear.filter(({ id }) => loadout.includes(id)) ?? [];
}

/** The loadout with this piece in its slot. */
export function equipped(stats: Stats, loadout: readonly string[], id: string): string[] {
  const all = stats.unlocks?.gear ?? [];
  if (all.length === 0) throw new Error(`This game has no loadouts, so "${id}" was left out.`);
  checkChoice(
    'gear',
    id,
    all.map((gear) => gear.id),
  );
  const slot = gearIn(stats, [id])[0]?.slot;
  return all
    .filter((gear) => (gear.slot === slot ? gear.id === id : loadout.includes(gear.id)))
    .map((gear) => gear.id);
}

/** The part of a loadout that these tallies have unlocked. */
export function owned(stats: Stats, tallies: Tallies, loadout: readonly string[]): string[] {
  const level = stats.unlocks ? levelOf(stats.unlocks, tallies).level : 0;
  return gearIn(stats, loadout)
    .filter((gear) => gear.level <= level)
    .map(({ id }) => id);
}
