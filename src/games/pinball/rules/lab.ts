import type { LabKit } from '../../../sim/lab-kit';
import { along, cos, sin } from '../../../sim/math';
import { circle, line, nearestSolid, type Shape } from '../../../sim/shapes';
import type { EventType, PinballEvent } from './events';
import type { Knob } from './knobs';
import { captiveAt } from './parts/captive';
import { BAT, flipperAngle } from './parts/flipper';
import { movableBall } from './placing';
import { presetsOf } from './presets';
import type { PinballState } from './state';
import type { BuiltTable } from './table/build';
import { SIDES } from './table/cabinet';
import type { Flipper } from './table/table';
import { BALL_RADIUS_METRES, metres } from './table/units';

const HITS: readonly EventType[] = [
  'flipperHit',
  'rubberHit',
  'steelHit',
  'woodHit',
  'feltHit',
  'ballHit',
  'bumper',
  'slingshot',
  'dropTarget',
  'standup',
];
/** A flipper goes on moving for the rest of the tick in which it hits. */
const FARTHEST_CONTACT = 2 * BALL_RADIUS_METRES;

function batShapes(state: PinballState, flipper: Flipper): Shape[] {
  const angle = flipperAngle(state, flipper);
  const axis = { x: cos(angle), y: sin(angle) };
  const base = { ...flipper.pivot, radius: metres(BAT.baseRadius) };
  const tip = { ...along(base, axis, flipper.length), radius: metres(BAT.tipRadius) };
  const faces = SIDES.map((side) =>
    [base, tip].map((end) => along(end, { x: -axis.y, y: axis.x }, side * end.radius)),
  );
  return [
    ...[base, tip].map((end) => circle('solid', end, end.radius)),
    ...faces.map((face) => line('solid', face)),
  ];
}

export function labKitFor(table: BuiltTable): LabKit<PinballState, PinballEvent, Knob> {
  const colliders = table.colliders.all.map(({ shape, solid }) => ({
    solid,
    sketch: shape.sketch(),
  }));
  const walls = colliders.filter(({ solid }) => !solid.isPresent).map(({ sketch }) => sketch);
  const movable = colliders.filter(({ solid }) => solid.isPresent);
  const sensors = table.sensors.all.map(({ sketch }) => sketch);
  const present = (state: PinballState): Shape[] =>
    movable.filter(({ solid }) => solid.isPresent?.(state)).map(({ sketch }) => sketch);
  const bats = (state: PinballState): Shape[] =>
    table.flippers.flatMap((flipper) => batShapes(state, flipper));

  /** What a hit may have been on. A target may just have been knocked down by it. */
  function hitCandidates({ type, shot }: PinballEvent, state: PinballState): Shape[] {
    if (type === 'flipperHit') return bats(state);
    if (type !== 'dropTarget') return [...walls, ...present(state)];
    return movable.filter(({ solid }) => solid.id === shot).map(({ sketch }) => sketch);
  }

  return {
    presets: presetsOf(table.file.slope),
    unusedKnobs: [
      ...(table.magnets.length > 0 ? [] : (['magnetStrength'] as const)),
      ...(table.discs.length > 0 ? [] : (['discSpeed'] as const)),
    ],
    landmarks: {
      launch: { label: 'Launch', tone: 'plain' },
      rampMade: { label: 'Ramp', tone: 'good' },
      orbit: { label: 'Orbit', tone: 'good' },
      saucerCatch: { label: 'Saucer', tone: 'good' },
      magnetCatch: { label: 'Magnet', tone: 'good' },
      groupDone: { label: 'Set complete', tone: 'good' },
      goal: { label: 'Goal reached', tone: 'good' },
      missionDone: { label: 'Mission', tone: 'good' },
      multiball: { label: 'Multiball', tone: 'good' },
      wizard: { label: table.rules.missions?.wizard?.name ?? 'Wizard mode', tone: 'good' },
      special: { label: 'Special', tone: 'good' },
      tilt: { label: 'Tilt', tone: 'bad' },
      drain: { label: 'Drain', tone: 'bad' },
    },
    lengthUnit: 'm',
    ground: 0,
    movable: { ball: movableBall(table) },
    shapes: (state) => [
      ...walls,
      ...present(state),
      ...bats(state),
      ...sensors,
      ...table.captives.map((each) => circle('mover', captiveAt(state, each), BALL_RADIUS_METRES)),
      ...state.balls
        .filter(({ place }) => place === 'playfield')
        .map((ball) => circle('mover', ball, BALL_RADIUS_METRES)),
    ],
    // A hit is reported at the ball's centre.
    contact: (event, state) =>
      HITS.includes(event.type)
        ? nearestSolid(hitCandidates(event, state), event, FARTHEST_CONTACT)
        : null,
  };
}
