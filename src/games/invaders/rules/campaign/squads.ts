// A squad flies in one alien at a time, and then moves as a formation.
import { keepWhere } from '../../../../sim/data';
import { clamp, length, type Point } from '../../../../sim/math';
import { between } from '../../../../sim/random';
import { TICK_SECONDS, ticks } from '../../../../sim/time';
import { eventAt } from '../events';
import { ALIEN_RADIUS, FIELD, HALF_WIDTH } from '../field';
import { SPECIES, type Kind } from '../kinds';
import { KNOBS } from '../knobs';
import { MOVES, RIPPLE } from './moves';
import { followPath, PATHS } from './paths';
import type { SquadPlan } from './plan';
import { membersOf, SHAPES, type Member } from './shapes';
import type { CampaignState, Play, Raider, Squad } from './state';

/** Seconds from one alien to the next. Snipers come singly, so that their lines do not crowd. */
const SPACING = { entering: 0.22, passing: 0.38, snipers: 1.6 };
/** Seconds into its cycle, at the least, so that it aims before it can be shot. */
const SNIPER_START = 2.3;
const CEILING = FIELD.height - 0.7;
const WIDEST_SWING = 6;
/** After this many seconds a formation begins to sink, at this many m/s. So every wave ends. */
const SINK = { after: 16, speed: 0.3 };

function extentOf(members: readonly Member[], reach: (slot: Point) => number): number {
  return Math.max(...members.map(({ kind, slot }) => reach(slot) + SPECIES[kind].radius));
}

/** `side` is -1 to mirror the whole plan. */
export function addSquad(state: CampaignState, plan: SquadPlan, side: number): void {
  const { shape, aliens, path, move } = plan;
  const waiting = membersOf(typeof shape === 'string' ? SHAPES[shape] : shape, aliens);
  const turns = move === 'turn';
  const halfWidth = extentOf(waiting, ({ x, y }) => (turns ? length(x, y) : Math.abs(x)));
  const top = turns ? halfWidth : extentOf(waiting, ({ y }) => y);
  const limit = HALF_WIDTH - halfWidth;
  const x = clamp(plan.x * side, -limit, limit) + 0;
  state.squads.push({
    id: state.nextId++,
    x,
    y: CEILING - top - plan.drop - (move === 'ripple' ? RIPPLE : 0),
    path: (typeof path === 'string' ? PATHS[path] : path).map(([across, up]) => [across, up]),
    move,
    side: plan.isFlipped ? -side : side,
    room: Math.min(WIDEST_SWING, limit - Math.abs(x)),
    waiting,
    wait: ticks(plan.delay),
    clock: 0,
    toKill: waiting.length,
  });
}

export function squadOf({ squads }: CampaignState, alien: Raider): Squad | null {
  for (const squad of squads) if (squad.id === alien.squad) return squad;
  return null;
}

/** Writes where a slot of its formation is now. */
export function placeInSquad(squad: Squad, slot: Point, place: Point): void {
  MOVES[squad.move](slot, squad.clock, squad.room, place);
  place.x = squad.x + place.x * squad.side;
  place.y += squad.y - Math.max(0, squad.clock - SINK.after) * SINK.speed;
}

export function newRaider(state: CampaignState, kind: Kind, { x, y }: Point): Raider {
  return {
    id: state.nextId++,
    kind,
    x,
    y,
    vx: 0,
    vy: 0,
    slot: { x: 0, y: 0 },
    role: 'drifting',
    age: 0,
    side: 1,
    squad: null,
    health: SPECIES[kind].health,
    progress: 0,
    presence: 1,
    cycle: 0,
  };
}

function release({ state, emit }: Play, squad: Squad, { kind, slot }: Member): void {
  const start = { x: 0, y: 0 };
  followPath(squad.path, squad.side, null, 0, start);
  const alien = newRaider(state, kind, start);
  alien.slot = slot;
  alien.role = 'entering';
  alien.squad = squad.id;
  alien.presence = 0;
  // So that a row's shields and shots do not all come together.
  alien.cycle = ticks(between(state.random, kind === 'sniper' ? SNIPER_START : 0.8, 2.6));
  state.aliens.push(alien);
  if (squad.clock === 0) emit(eventAt('squad', start));
}

function spacingAfter({ move, waiting: [next] }: Squad, { kind }: Member): number {
  if (kind === 'sniper' && next?.kind === 'sniper') return SPACING.snipers;
  const spacing = move === 'pass' ? SPACING.passing : SPACING.entering;
  return (spacing * SPECIES[kind].radius) / ALIEN_RADIUS;
}

export function paceOf({ state, tuning }: Play): number {
  return (state.pace * tuning.marchSpeed) / KNOBS.marchSpeed.default;
}

export function advanceSquads(play: Play): void {
  const { state } = play;
  const { squads, aliens } = state;
  if (aliens.length === 0 && squads.length > 0) {
    keepWhere(squads, ({ waiting }) => waiting.length > 0);
    const idle = Math.min(...squads.map(({ wait }) => wait));
    for (const squad of squads) squad.wait -= idle;
  }
  for (const squad of squads) {
    const member = --squad.wait < 0 ? squad.waiting.shift() : undefined;
    if (member) {
      release(play, squad, member);
      squad.wait = ticks(spacingAfter(squad, member));
    }
    if (member || squad.clock > 0) squad.clock += paceOf(play) * TICK_SECONDS;
  }
}
