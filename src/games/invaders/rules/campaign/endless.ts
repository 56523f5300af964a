// Deals Endless's waves from the campaign's parts. Their number, pace and ferocity rise without limit.
import { itemAt } from '../../../../sim/data';
import { pick, type Random } from '../../../../sim/random';
import type { Kind } from '../kinds';
import { BOSS_IDS } from './bosses';
import type { Course } from './course';
import type { MoveName } from './moves';
import { CROSSINGS, PATHS, type PathName } from './paths';
import type { SquadPlan, WavePlan } from './plan';
import type { ShapeName } from './shapes';

const BOSS_EVERY = 6;
const MOST_SQUADS = 6;
const COMMON: readonly Kind[] = ['moth', 'jelly', 'scarab'];
/** The wave from which each is dealt. */
const FIRST_WAVE: readonly [Kind, number][] = [
  ['splitter', 2],
  ['sniper', 3],
  ['mirror', 4],
  ['carrier', 5],
];
const FORMATIONS: readonly [ShapeName, ...MoveName[]][] = [
  ['block', 'sway', 'cross', 'ripple'],
  ['rank', 'split', 'ripple'],
  ['roof', 'sway', 'ripple'],
  ['arch', 'sway', 'split'],
  ['stairs', 'sway', 'cross'],
  ['vee', 'split', 'cross'],
  ['ring', 'turn', 'split'],
  ['bar', 'turn'],
  ['towers', 'split', 'cross'],
];
const ENTRIES = (Object.keys(PATHS) as PathName[]).filter((name) => !CROSSINGS.includes(name));

function paceAt(wave: number): number {
  return 0.9 + 0.04 * wave;
}

function dealSquad(deals: Random, wave: number, place: number): SquadPlan {
  const rare = FIRST_WAVE.filter(([, first]) => first <= wave).map(([kind]) => kind);
  const leader = pick(deals, [...COMMON, ...rare, ...rare]);
  const others = [pick(deals, COMMON), pick(deals, COMMON)];
  const [shape, ...moves] = pick(deals, FORMATIONS);
  const isFlipped = pick(deals, [true, false]);
  const timing = { delay: (3.5 * place) / paceAt(wave), isFlipped };
  // Every third squad passes under the others, where their wrecks can fall on it.
  if (place % 3 === 2) {
    const path = pick(deals, CROSSINGS);
    return { shape: 'rank', aliens: others, path, move: 'pass', x: 0, drop: 0, ...timing };
  }
  const isCarrier = leader === 'carrier';
  return {
    shape: isCarrier ? 'escort' : shape,
    aliens: [leader, ...others],
    path: pick(deals, ENTRIES),
    move: isCarrier ? 'sway' : pick(deals, moves),
    x: place % 3 === 0 ? -6.5 : 6.5,
    drop: place < 3 ? 0 : 4,
    ...timing,
  };
}

function deal({ deals, wave }: { deals: Random; wave: number }): WavePlan {
  const round = wave / BOSS_EVERY;
  const boss = Number.isInteger(round) ? itemAt(BOSS_IDS, (round - 1) % BOSS_IDS.length) : null;
  const count = boss ? 0 : Math.min(MOST_SQUADS, 2 + Math.floor(wave / 3));
  const ferocity = 0.35 + 0.08 * wave + 0.004 * wave * wave;
  return {
    squads: Array.from({ length: count }, (_, place) => dealSquad(deals, wave, place)),
    boss,
    ferocity,
    worth: Math.max(1, ferocity),
    pace: paceAt(wave),
    toughness: 0.3 + 0.2 * round,
  };
}

export const ENDLESS: Course = { bunkers: [-9, 0, 9], waves: Infinity, deal };
