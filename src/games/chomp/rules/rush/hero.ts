// How the hero runs, dashes, slides and is flung.
import { wayOf } from '../../../../sim/compass';
import type { Input } from '../../../../sim/input';
import { length, type Point } from '../../../../sim/math';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { shift } from '../board';
import type { Action } from '../hero';
import { paceOf } from './chain';
import { eventAt } from './events';
import { dragAt, isOnIce, pullAt } from './forces';
import type { RushTuning } from './knobs';
import { FASTEST, rebound } from './obstacles';
import { HERO_RADIUS } from './sizes';
import type { Play, RushState } from './state';

export const DASH = { ticks: ticks(0.24), speed: 2.6 };
const POWERED_SPEED = 1.2;
/** A slower rebound, in m/s, is no fling: the hero slides along. */
export const FLING = { least: 2.5, grip: 4 };
/** Long enough to get clear of a train that the hero is thrown back into, and longer for each m/s. */
const FLUNG_TICKS = { least: ticks(0.4), more: 3 };

const PULL: Point = { x: 0, y: 0 };

export function speedOf(state: RushState, tuning: RushTuning): number {
  return tuning.heroSpeed * paceOf(state) * (state.power > 0 ? POWERED_SPEED : 1);
}

function countDown({ state: { hero }, emit }: Play): void {
  if (hero.dash > 0) hero.dash--;
  if (hero.flung > 0) hero.flung--;
  if (hero.stunned > 0) hero.stunned--;
  if (hero.protection > 0) hero.protection--;
  if (hero.cooldown > 0 && --hero.cooldown === 0) emit(eventAt('dashReady', hero));
}

function dash({ state: { hero }, tuning, emit }: Play): void {
  if (hero.cooldown > 0 || hero.stunned > 0) return emit(eventAt('dashRefused', hero));
  hero.dash = DASH.ticks;
  hero.cooldown = ticks(tuning.dashCooldown);
  hero.flung = hero.push.x = hero.push.y = 0;
  emit(eventAt('dash', hero));
}

function steer(play: Play, input: Input<Action>): void {
  const { state, tuning, board } = play;
  const { hero } = state;
  const { run, facing } = hero;
  const way = wayOf(input);
  const size = length(way.x, way.y);
  // A dash keeps to its line.
  if (size > 0 && hero.dash === 0) {
    facing.x = way.x / size;
    facing.y = way.y / size;
  }
  if (input.pressed.dash) dash(play);
  // It ends at a run, or on ice it would carry on for metres.
  const effort = hero.dash > 1 ? DASH.speed : hero.stunned > 0 ? 0 : Math.min(1, size);
  const speed = speedOf(state, tuning) * effort;
  const grip = hero.flung > 0 ? FLING.grip : isOnIce(board, hero) ? tuning.grip : Infinity;
  const share = hero.dash > 0 ? 1 : Math.min(1, grip * TICK_SECONDS);
  run.x += (facing.x * speed - run.x) * share;
  run.y += (facing.y * speed - run.y) * share;
}

function meetObstacles({ state: { hero }, tuning, obstacles, emit }: Play): void {
  const { run, push } = hero;
  for (const obstacle of obstacles) {
    const speed = rebound(hero, HERO_RADIUS, obstacle, tuning.elasticity);
    if (speed === null || speed < FLING.least) continue;
    push.x = hero.vx;
    push.y = hero.vy;
    run.x = run.y = hero.dash = 0;
    hero.flung = FLUNG_TICKS.least + Math.round(speed * FLUNG_TICKS.more);
    emit(eventAt(obstacle.kind, hero, obstacle.index, Math.min(1, (2 * speed) / FASTEST)));
  }
}

export function moveHero(play: Play, input: Input<Action>): void {
  const { state, tuning, board, emit } = play;
  const { hero } = state;
  const { run, push } = hero;
  countDown(play);
  steer(play, input);
  const pull = pullAt(board, tuning.gravity, state.tick, hero, PULL);
  const drag = dragAt(board, hero);
  push.x += (pull.x - drag * push.x) * TICK_SECONDS;
  push.y += (pull.y - drag * push.y) * TICK_SECONDS;
  hero.vx = run.x + push.x;
  hero.vy = run.y + push.y;
  hero.travelled += length(run.x, run.y) * TICK_SECONDS;
  if (shift(hero, hero.vx * TICK_SECONDS, hero.vy * TICK_SECONDS)) emit(eventAt('cross', hero));
  meetObstacles(play);
}
