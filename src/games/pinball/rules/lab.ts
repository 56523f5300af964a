import { itemAt } from '../../../sim/data';
import type { LabKit } from '../../../sim/lab-kit';
import { along, cos, length, sin } from '../../../sim/math';
import { circle, line, nearestSolid, type Shape } from '../../../sim/shapes';
import type { EventType, PinballEvent } from './events';
import { flipperAngle, PIVOTS } from './flippers';
import type { Knob } from './knobs';
import { COLLIDERS } from './physics/colliders';
import { PRESETS } from './presets';
import type { Flipper, PinballState } from './state';
import { SWITCHES } from './switches';
import { FLIPPER, SAUCER, SIDES } from './table/layout';
import { BALL_RADIUS_METRES, metres, toField } from './table/units';

const HITS: readonly EventType[] = [
  'flipperHit',
  'rubberHit',
  'steelHit',
  'bumper',
  'slingshot',
  'dropTarget',
  'standup',
];
/** A flipper goes on moving for the rest of the tick in which it hits. */
const FARTHEST_CONTACT = 2 * BALL_RADIUS_METRES;
const FIXED = COLLIDERS.filter(({ part }) => part.kind !== 'heldBall').map(({ shape, part }) => ({
  part,
  shape: shape.sketch(),
}));
const SENSORS = [
  ...SWITCHES.map(({ from, to }) => line('sensor', [from, to])),
  circle('sensor', toField(SAUCER), metres(SAUCER.radius)),
];

function batShapes(flipper: Flipper, index: number): Shape[] {
  const angle = flipperAngle(flipper, itemAt(SIDES, index));
  const axis = { x: cos(angle), y: sin(angle) };
  const base = { ...itemAt(PIVOTS, index), radius: metres(FLIPPER.baseRadius) };
  const tip = { ...along(base, axis, metres(FLIPPER.length)), radius: metres(FLIPPER.tipRadius) };
  const faces = SIDES.map((side) =>
    [base, tip].map((end) => along(end, { x: -axis.y, y: axis.x }, side * end.radius)),
  );
  return [
    ...[base, tip].map((end) => circle('solid', end, end.radius)),
    ...faces.map((face) => line('solid', face)),
  ];
}

const TARGETS = FIXED.filter(({ part }) => part.kind === 'dropTarget');
const WALLS = FIXED.filter((each) => !TARGETS.includes(each)).map(({ shape }) => shape);

function solids({ flippers, dropTargetsDown }: PinballState): Shape[] {
  const standing = TARGETS.filter(({ part }) => !dropTargetsDown[part.index]);
  return WALLS.concat(
    standing.map(({ shape }) => shape),
    flippers.flatMap(batShapes),
  );
}

/** What a hit may have been on. A target may just have been knocked down by it. */
function hitCandidates(hit: EventType, { flippers }: PinballState): Shape[] {
  if (hit === 'flipperHit') return flippers.flatMap(batShapes);
  return hit === 'dropTarget' ? TARGETS.map(({ shape }) => shape) : WALLS;
}

export const LAB: LabKit<PinballState, PinballEvent, Knob> = {
  presets: PRESETS,
  landmarks: {
    launch: { label: 'Launch', tone: 'plain' },
    rampMade: { label: 'Ramp', tone: 'good' },
    orbit: { label: 'Orbit', tone: 'good' },
    saucerCatch: { label: 'Saucer', tone: 'good' },
    dropBankDone: { label: 'Targets down', tone: 'good' },
    goal: { label: 'Goal reached', tone: 'good' },
    missionDone: { label: 'Mission', tone: 'good' },
    multiball: { label: 'Multiball', tone: 'good' },
    wizard: { label: 'Supernova', tone: 'good' },
    tilt: { label: 'Tilt', tone: 'bad' },
    drain: { label: 'Drain', tone: 'bad' },
  },
  gauge: {
    label: 'Ball speed',
    unit: 'm/s',
    read: ({ balls: [ball] }) => (ball ? length(ball.vx, ball.vy) : 0),
  },
  shapes: (state) => [
    ...solids(state),
    ...SENSORS,
    ...state.balls
      .filter(({ place }) => place === 'playfield')
      .map((ball) => circle('mover', ball, BALL_RADIUS_METRES)),
  ],
  // A hit is reported at the ball's centre.
  contact: (event, state) =>
    HITS.includes(event.type)
      ? nearestSolid(hitCandidates(event.type, state), event, FARTHEST_CONTACT)
      : null,
};
