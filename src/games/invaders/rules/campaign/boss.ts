// A boss's course: it arrives, charges and attacks through three phases, and dies slowly.
import { itemAt } from '../../../../sim/data';
import { cos, sin } from '../../../../sim/math';
import { between, pick } from '../../../../sim/random';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { eventAt } from '../events';
import { KINDS } from '../kinds';
import type { Moving } from '../state';
import { pressAttack } from './boss-attacks';
import { isFighting, partsInPlay } from './boss-damage';
import { BOSSES, type BossId } from './bosses';
import { earn } from './chain';
import type { Boss, Play } from './state';
import { kindIndex } from './wrecks';

/** `moving` is at a ferocity of 1. */
export const STANCE_TICKS = {
  arriving: ticks(3.5),
  moving: ticks(1.3),
  charging: ticks(0.8),
  reeling: ticks(2.5),
  dying: ticks(5),
};
const BLAST_TICKS = ticks(0.45);
const POINTS = 10_000;

function moveTo(mover: Moving, x: number, y: number): void {
  mover.vx = (x - mover.x) / TICK_SECONDS;
  mover.vy = (y - mover.y) / TICK_SECONDS;
  mover.x = x;
  mover.y = y;
}

function pose(boss: Boss): void {
  const { y, swing, rate, parts } = BOSSES[boss.design];
  moveTo(boss, swing * sin(rate * boss.clock), y);
  for (let index = 0; index < parts.length; index++) {
    const home = itemAt(parts, index);
    const { orbit } = home;
    const angle = orbit ? orbit.angle + orbit.rate * boss.clock : 0;
    moveTo(
      itemAt(boss.parts, index),
      boss.x + home.x + (orbit ? orbit.x * cos(angle) : 0),
      boss.y + home.y + (orbit ? orbit.y * sin(angle) : 0),
    );
  }
}

export function summonBoss({ state, emit }: Play, design: BossId, toughness: number): void {
  const still = (): Moving => ({ id: state.nextId++, x: 0, y: 0, vx: 0, vy: 0 });
  const boss: Boss = {
    ...still(),
    design,
    phase: 0,
    stance: 'arriving',
    age: 0,
    clock: 0,
    attack: 'escort',
    attacks: 0,
    parts: BOSSES[design].parts.map((part) => {
      const health = Math.round(part.health * toughness);
      return { ...still(), health, fullHealth: health };
    }),
  };
  // Twice, since the first leaves it with the speed of a jump.
  pose(boss);
  pose(boss);
  state.boss = boss;
  emit(eventAt('boss', boss));
}

function take(boss: Boss, stance: Boss['stance']): void {
  boss.stance = stance;
  boss.age = 0;
}

/** Nothing is left to spoil the victory. */
function clearSky({ state, emit }: Play): void {
  for (const bomb of state.bombs) emit(eventAt('intercept', bomb));
  for (const wreck of state.wrecks) emit(eventAt('wreckShot', wreck, { index: kindIndex(wreck) }));
  for (const alien of state.aliens)
    emit(eventAt('kill', alien, { index: KINDS.indexOf(alien.kind) }));
  for (const list of [state.bombs, state.wrecks, state.aliens, state.squads]) list.length = 0;
}

function endPhase(play: Play, boss: Boss): void {
  play.state.rays.length = 0;
  if (boss.phase === BOSSES[boss.design].phases.length - 1) {
    take(boss, 'dying');
    clearSky(play);
    return play.emit(eventAt('bossDying', boss));
  }
  take(boss, 'reeling');
  boss.attacks = 0;
  play.emit(eventAt('phase', boss, { index: ++boss.phase }));
}

function charge({ emit }: Play, boss: Boss): void {
  const { attacks } = itemAt(BOSSES[boss.design].phases, boss.phase);
  boss.attack = itemAt(attacks, boss.attacks++ % attacks.length);
  take(boss, 'charging');
  emit(eventAt('charge', boss));
}

function die({ state, emit }: Play, boss: Boss): void {
  if (boss.age >= STANCE_TICKS.dying) {
    state.boss = null;
    emit(eventAt('bossDown', boss, { points: earn(state, POINTS) }));
  } else if (boss.age % BLAST_TICKS === 0) {
    const { x, y, radius } = pick(state.random, BOSSES[boss.design].armour);
    const near = (middle: number): number => middle + between(state.random, -1.2, 1.2) * radius;
    emit(eventAt('bossBlast', { x: near(boss.x + x), y: near(boss.y + y) }));
  }
}

export function moveBoss(play: Play, boss: Boss): void {
  if (isFighting(boss)) boss.clock += TICK_SECONDS;
  pose(boss);
  if (isFighting(boss) && partsInPlay(boss).length === 0) return endPhase(play, boss);
  boss.age++;
  const { stance, age } = boss;
  if (stance === 'dying') die(play, boss);
  else if (stance === 'attacking') {
    if (pressAttack(play, boss)) take(boss, 'moving');
  } else if (stance === 'moving') {
    if (age >= STANCE_TICKS.moving / play.state.ferocity) charge(play, boss);
  } else if (age >= STANCE_TICKS[stance])
    take(boss, stance === 'charging' ? 'attacking' : 'moving');
}
