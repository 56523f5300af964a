// Which inserts the playfield has, and when each is lit.
import { itemAt } from '../../../sim/data';
import { along, direction, TAU, type Point } from '../../../sim/math';
import { points, polar } from '../../../render/modelling/outlines';
import { faded } from '../../../render/modelling/canvas-painter';
import type { EventType } from '../rules/events';
import { isReadyToLaunch, ONE_BALL_GOAL } from '../rules/state';
import * as layout from '../rules/table/layout';
import { middleOf } from '../rules/table/units';
import { isAmong, LANES, LOOPS, STANDUPS, type Shot } from '../rules/voyage/shots';
import { buildInsert } from './insert';
import type { Moment } from './moment';
import { CYAN, GREEN, INK, ORANGE, PINK, VIOLET, YELLOW } from './palette';
import { MEDALLION } from './playfield';
import type { SceneBuilder } from './scene-builder';

interface Arrow extends Point {
  /** In three-ball it shines only while one of these is lit. */
  shots: readonly Shot[];
  /** How far the way in leans from straight up, anticlockwise. */
  angle: number;
  colour: string;
  event: EventType;
  index?: number;
  chevrons: number;
}

const ARROWS: readonly Arrow[] = [
  {
    x: -203,
    y: 478,
    angle: 0.52,
    colour: GREEN,
    shots: ['orbit', 'spinner'],
    event: 'orbit',
    chevrons: 2,
  },
  {
    x: -126,
    y: 516,
    angle: 0.36,
    colour: CYAN,
    shots: ['warp'],
    event: 'rampMade',
    index: 0,
    chevrons: 2,
  },
  { x: 0, y: 540, angle: 0, colour: YELLOW, shots: ['saucer'], event: 'saucerCatch', chevrons: 1 },
  { x: 72, y: 540, angle: -0.24, colour: ORANGE, shots: ['bumpers'], event: 'bumper', chevrons: 2 },
  {
    x: 126,
    y: 516,
    angle: -0.36,
    colour: PINK,
    shots: ['nova'],
    event: 'rampMade',
    index: 1,
    chevrons: 2,
  },
  { x: 198, y: 476, angle: -0.52, colour: VIOLET, shots: [], event: 'rollover', chevrons: 2 },
];
const PROGRESS_LAMPS = 10;

export function buildInserts(builder: SceneBuilder): void {
  for (const [index, arrow] of ARROWS.entries()) buildArrow(builder, arrow, index / ARROWS.length);
  buildProgress(builder);
  buildSet(builder, 'SUN', YELLOW, 'rollover', 'rolloversDone', 'rolloversLit', LANES, (index) => ({
    x: middleOf(itemAt(layout.ROLLOVERS, index)).x,
    y: 925,
  }));
  buildSet(
    builder,
    'JET',
    ORANGE,
    'dropTarget',
    'dropBankDone',
    'dropTargetsDown',
    ['jet', 'jet', 'jet'],
    (index) => inFrontOf(itemAt(layout.DROP_TARGETS, index)),
  );
  buildSet(builder, 'ION', GREEN, 'standup', 'standupsDone', 'standupsLit', STANDUPS, (index) =>
    inFrontOf(itemAt(layout.STANDUP_TARGETS, index)),
  );
  buildLanes(builder);
  buildPlungerLane(builder);
}

function inFrontOf(target: layout.Line): Point {
  const face = direction(target.from, target.to);
  return along(middleOf(target), { x: face.y, y: -face.x }, 19);
}

function buildArrow(builder: SceneBuilder, arrow: Arrow, phase: number): void {
  const { playfield: painter } = builder;
  const { angle, colour, event, index, chevrons, shots } = arrow;
  const isLoop = isAmong(LOOPS, shots[0]);
  const tail = -26 - chevrons * 16;
  painter.at(arrow, angle, () => {
    painter.polygon(points(-20, 44, -19, tail + 12, 0, tail, 19, tail + 12, 20, 44));
    painter.fill(
      painter.linear(
        { x: 0, y: 44 },
        { x: 0, y: tail },
        faded(colour, 0.3),
        '#0a0b35ee',
        '#0a0b35dd',
      ),
    );
    painter.stroke(INK, 4).stroke(colour, 1.3);
  });
  for (let step = 0; step <= chevrons; step++) {
    const isHead = step === 0;
    const at = polar(arrow, isHead ? 0 : -8 - step * 15, angle + TAU / 4);
    const lamp = buildInsert(builder, {
      ...at,
      shape: isHead ? 'arrow' : 'chevron',
      size: isHead ? 15 : 11.5,
      colour,
      angle,
      level: (moment) => {
        const { turn, state } = moment;
        const hit = moment.flash(event, 1, index);
        if (!turn)
          return hit + (isHead ? 0.6 : 0.12) + 0.75 * moment.chase(phase - step * 0.13, 0.8);
        const running = moment.chase(-step * 0.2, 2);
        if (shots.some((shot) => moment.isLit(shot)))
          return hit + (isHead ? moment.blink : 0.3 + running);
        const invitesCombo = isLoop && !isHead && state.tick < turn.combo.until;
        return hit + (invitesCombo ? running : 0.04);
      },
    });
    if (isHead) builder.lighting.glare(at, 2, { colour, radius: 30, strength: 1.1, lamp });
  }
}

/** How many lamps are lit: one for each hundred points, or a tenth of a mission's time or of the missions. */
function progressOf({ state: { score, voyage }, objective }: Moment): number {
  if (!voyage) return Math.floor((PROGRESS_LAMPS * score) / ONE_BALL_GOAL);
  const { clock, steps } = objective ?? {};
  if (clock) return Math.floor((PROGRESS_LAMPS * clock.left) / clock.total);
  const { finished } = voyage;
  const share = steps ? steps.made / steps.goal : finished.filter(Boolean).length / finished.length;
  return Math.floor(PROGRESS_LAMPS * share);
}

/** The lamp after the last lit one pulses. */
function buildProgress(builder: SceneBuilder): void {
  for (let index = 0; index < PROGRESS_LAMPS; index++) {
    const isLast = index === PROGRESS_LAMPS - 1;
    buildInsert(builder, {
      ...polar(MEDALLION, MEDALLION.lampRadius, TAU / 4 - ((index + 1) * TAU) / PROGRESS_LAMPS),
      shape: 'round',
      size: isLast ? 12.5 : 10.5,
      colour: isLast ? YELLOW : CYAN,
      label: isLast ? '*' : String(index + 1),
      level: (moment) => {
        const lit = progressOf(moment);
        const sweep = 0.22 * moment.chase(index / PROGRESS_LAMPS, 0.5);
        return index < lit ? 0.8 + sweep : index === lit ? 0.1 + 0.45 * moment.pulse(1.2) : sweep;
      },
    });
  }
}

function buildSet(
  builder: SceneBuilder,
  word: string,
  colour: string,
  hit: EventType,
  done: EventType,
  lamps: 'rolloversLit' | 'dropTargetsDown' | 'standupsLit',
  shots: readonly Shot[],
  placeOf: (index: number) => Point,
): void {
  for (const [index, label] of [...word].entries()) {
    buildInsert(builder, {
      ...placeOf(index),
      shape: 'round',
      size: word === 'SUN' ? 14 : 9,
      colour,
      label,
      level: (moment) => {
        if (moment.isLit(itemAt(shots, index))) return 1.6 * moment.pulse(2);
        if (moment.since(done) < 1.2) return 1.3 * moment.pulse(2.5);
        return (moment.state[lamps][index] ? 1 : 0.09) + moment.flash(hit, 0.4, index);
      },
    });
  }
}

function buildLanes(builder: SceneBuilder): void {
  for (const [index, side] of layout.SIDES.entries()) {
    const lanes = [
      { x: side * layout.INLANE_X, y: 300, colour: YELLOW, label: '*', event: 'inlane' },
      { x: side * layout.OUTLANE_X, y: 256, colour: PINK, label: '!', event: 'outlane' },
    ] as const;
    // The kickback has the left outlane's place.
    for (const { event, ...lane } of side < 0 ? lanes.slice(0, 1) : lanes) {
      buildInsert(builder, {
        ...lane,
        shape: 'round',
        size: 9,
        level: (moment) => 0.2 + 1.4 * moment.flash(event, 0.9, index),
      });
    }
  }
}

/** Arrows up the lane, which fill as the plunger is drawn. The one for the skill shot blinks. */
function buildPlungerLane(builder: SceneBuilder): void {
  const count = 10;
  for (let index = 0; index < count; index++) {
    const place = index / count;
    buildInsert(builder, {
      x: layout.PLUNGER.x,
      y: 172 + index * 25,
      shape: 'chevron',
      size: 10.5,
      colour: place < 0.35 ? GREEN : place < 0.7 ? YELLOW : ORANGE,
      level: (moment) => {
        const { pull } = moment.state.plunger;
        if (pull > 0 && pull > place) return 1.2;
        if (Math.ceil((moment.objective?.pull ?? 0) * count) === index + 1) return moment.blink;
        if (pull > 0) return 0;
        const blink = isReadyToLaunch(moment.state) ? 0.7 * moment.chase(place * 0.7, 0.9) : 0;
        return 0.04 + blink + moment.flash('launch', 0.6);
      },
    });
  }
}
