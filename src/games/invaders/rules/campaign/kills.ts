// What follows when an alien dies: its points, and the wreck that it leaves.
import type { Point } from '../../../../sim/math';
import { ticks } from '../../../../sim/time';
import { eventAt } from '../events';
import { KINDS, SPECIES, type Kind } from '../kinds';
import { remove, type Bullet } from '../state';
import { noteColour } from './capsules';
import { announceBonus, earn, extendChain } from './chain';
import { addMite } from './specials';
import { squadOf } from './squads';
import type { CampaignState, Play, Raider, Wreck } from './state';
import { levelOf } from './upgrades';

const LIGHT = { radius: 0.55, health: 1 };
const HEAVY = { radius: 1.05, health: 3 };
/** A new wreck is too hot to shoot for this long. Otherwise the next round would always take it. */
export const HOT_TICKS = ticks(0.7);
/** The speed that a shot gives a wreck with no elasticity. A perfectly elastic one gets twice that. */
const KICK = 3;
/** The share of an alien's velocity that its wreck keeps. */
const KEPT_VELOCITY = 0.4;
export const LONGEST_COMBO = 9;
const SQUAD_POINTS = 1000;

export function isHeavy({ kind }: Pick<Wreck, 'kind'>): boolean {
  return kind === null || kind === 'carrier';
}

export function addWreck(state: CampaignState, kind: Kind | null, { x, y }: Point): Wreck {
  const { radius, health } = isHeavy({ kind }) ? HEAVY : LIGHT;
  const wreck = {
    id: state.nextId++,
    x,
    y,
    vx: 0,
    vy: 0,
    kind,
    radius: radius * (1 + levelOf(state, 'wrecker') / 4),
    health,
    combo: 0,
    age: 0,
  };
  state.wrecks.push(wreck);
  return wreck;
}

function die(play: Play, alien: Raider): void {
  const { state } = play;
  const squad = squadOf(state, alien);
  remove(state.aliens, alien);
  state.kills++;
  extendChain(play, alien);
  if (squad?.move === 'pass' && --squad.toKill === 0)
    announceBonus(play, 'squad', alien, SQUAD_POINTS);
}

/** It leaves along `way`, a unit vector. A mite is too small to leave one. */
function leaveWreck(play: Play, alien: Raider, way: Point, speed: number, combo: number): void {
  if (alien.kind === 'mite') return;
  const wreck = addWreck(play.state, alien.kind, alien);
  const push = ((1 + play.tuning.elasticity) * speed) / (isHeavy(wreck) ? 2 : 1);
  wreck.vx = alien.vx * KEPT_VELOCITY + way.x * push;
  wreck.vy = alien.vy * KEPT_VELOCITY + way.y * push;
  wreck.combo = combo;
}

/** `way` is from where the shot struck to the alien's middle, so a hit on one side sends the wreck to the other. */
export function shootDown(play: Play, alien: Raider, shot: Bullet, way: Point): void {
  const { state, emit } = play;
  const { kind, role } = alien;
  const isDiver = role === 'diving' || role === 'strafing';
  const hasBanked = shot.banks > 0;
  const points = earn(state, SPECIES[kind].points * (isDiver ? 2 : 1) * (hasBanked ? 2 : 1));
  emit(eventAt('kill', alien, { index: KINDS.indexOf(kind), points }));
  if (isDiver || hasBanked) announceBonus(play, isDiver ? 'diver' : 'bank', alien);
  die(play, alien);
  noteColour(play, SPECIES[kind].colour, alien);
  if (kind !== 'splitter') return leaveWreck(play, alien, way, KICK, 0);
  for (const side of [-1, 1]) addMite(play, alien, side);
  emit(eventAt('split', alien));
}

/** A wreck has met it at `closing` m/s, along `way`. A splitter that dies so does not split. */
export function smash(play: Play, alien: Raider, wreck: Wreck, way: Point, closing: number): void {
  const { state, emit } = play;
  wreck.combo = Math.min(LONGEST_COMBO, wreck.combo + 1);
  const points = earn(state, SPECIES[alien.kind].points * 2 * wreck.combo);
  state.smashes++;
  emit(eventAt('smash', alien, { index: KINDS.indexOf(alien.kind), amount: wreck.combo, points }));
  die(play, alien);
  leaveWreck(play, alien, way, closing / 2, wreck.combo);
}
