import { itemAt } from '../../../../sim/data';
import type { LabKit, Preset } from '../../../../sim/lab-kit';
import { length } from '../../../../sim/math';
import { itemWithId, type Motion, type Movable } from '../../../../sim/movable';
import { circle, line } from '../../../../sim/shapes';
import { addBall, FASTEST, kill } from './balls';
import { BALL_RADIUS, FIELD, fromField, HALF_WIDTH, HAND_HEIGHT, onField, sideOf } from './court';
import type { MatchEvent } from './events';
import { LIVE_SPEED } from './flight';
import { habitOf } from './habits';
import type { Knob } from './knobs';
import { isVersus, type Match } from './plan';
import { isIn, radiusOf, setPhase, type Athlete, type MatchState } from './state';

const MOST_BALLS = 16;

const PRESETS: readonly Preset<Knob>[] = [
  {
    name: 'Moon',
    summary: 'Lobs hang for seconds, and so do you.',
    tuning: { gravity: 1.6 },
  },
  {
    name: 'Superball',
    summary: 'No bounce loses anything, so every ball comes back. Watch behind you.',
    tuning: { elasticity: 1, catchWindow: 0.25 },
  },
  {
    name: 'Jupiter',
    summary: 'Throws drop short and skip along the floor. Get up to the line.',
    tuning: { gravity: 24.8, jumpSpeed: 8.5 },
  },
  {
    name: 'Cannon arm',
    summary: 'Nobody dodges your throws, but your hands are stiff.',
    tuning: { throwSpeed: 34, catchWindow: 0.08 },
  },
];

function athleteWithId({ athletes }: MatchState, id: string): Athlete {
  return id === 'player' ? itemAt(athletes, 0) : itemWithId(athletes, id);
}

const ATHLETE: Movable<MatchState> = {
  topSpeed: FASTEST,
  isSteered: true,
  falls: () => true,
  obstacle: (state, id, at) =>
    sideOf(fromField(at)) === athleteWithId(state, id).side ? null : 'the other half',
  move(state, id, { x, y, vx, vy }) {
    Object.assign(athleteWithId(state, id), fromField({ x, y }), {
      vx,
      vy,
      shove: { x: vx, y: vy },
    });
  },
};

/** It keeps its height. One that is thrown hard is live, against the side that it flies toward. */
function moveBall({ balls, athletes }: MatchState, id: string, { x, y, vx, vy }: Motion): void {
  const ball = itemWithId(balls, id);
  const holder = athletes[ball.holder ?? -1];
  if (holder?.aim) setPhase(holder, 'free');
  kill(ball);
  Object.assign(ball, fromField({ x, y }), { vx, vy, holder: null });
  if (length(vx, vy) >= LIVE_SPEED) ball.thrower = vx > 0 ? 0 : 1;
}

const MOVABLE: Record<string, Movable<MatchState>> = {
  player: ATHLETE,
  rival: ATHLETE,
  ball: {
    most: MOST_BALLS,
    topSpeed: FASTEST,
    falls: () => true,
    move: moveBall,
    add: (state) => `ball-${Object.assign(addBall(state, 'plain'), { z: HAND_HEIGHT }).id}`,
  },
};

const { width, height } = FIELD;
const WALLS = line(
  'solid',
  [0, 1, 3, 2, 0].map((corner) => ({ x: (corner & 1) * width, y: (corner >> 1) * height })),
);
const CENTRE_LINE = line(
  'sensor',
  [0, height].map((y) => ({ x: HALF_WIDTH, y })),
);
const CONTACTS: readonly MatchEvent['type'][] = [
  'bounce',
  'wall',
  'clash',
  'hit',
  'strike',
  'catch',
];

export function labOf(match: Match): LabKit<MatchState, MatchEvent, Knob> {
  const kinds = [...match.balls, ...match.rivals.map(({ habit }) => habitOf(habit).fan?.kind)];
  return {
    presets: PRESETS,
    landmarks: {
      catch: { label: 'Catch', tone: 'good' },
      strike: { label: isVersus(match) ? 'Red hit' : 'Rival hit', tone: 'good' },
      hit: { label: isVersus(match) ? 'Blue hit' : 'Hit', tone: 'bad' },
      lost: { label: isVersus(match) ? 'Red wins' : 'Match lost', tone: 'bad' },
    },
    unusedKnobs: kinds.includes('curve') ? [] : ['curve'],
    lengthUnit: 'm',
    ground: 0,
    movable: MOVABLE,
    shapes: ({ athletes, balls }) => [
      WALLS,
      CENTRE_LINE,
      ...athletes.filter(isIn).map((each) => circle('solid', onField(each), radiusOf(each))),
      ...balls.map((ball) => circle('mover', onField(ball), BALL_RADIUS)),
    ],
    contact: (event) => (CONTACTS.includes(event.type) ? onField(event) : null),
  };
}
