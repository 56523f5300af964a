// The ports that volleys come from, and the gauge that counts down to the next one.
import { Color } from 'three';
import { itemAt } from '../../../sim/data';
import { along, direction, type Point } from '../../../sim/math';
import { roundedBox } from '../../../render/modelling/outlines';
import { around } from '../../../render/modelling/canvas-painter';
import { slab } from '../../../render/modelling/solids';
import { HALF_SIDE, HUB, PORTS } from '../rules/tank';
import { isVolleyDue, missesAllowed, missesLeft } from '../rules/volleys';
import { disc, dome, ring } from './brasswork';
import type { Marks } from './marks';
import { AMBER, AQUA, BRASS, BRONZE, lens } from './palette';
import { PLATE_FRONT } from './plates';
import { FRAME, type Moment, type SceneBuilder } from './scene-builder';

const GAUGE = { left: -3.95, width: 2.3, radius: 0.24 };
const WARNING = { dots: 3, gap: 0.42, blinksPerSecond: 1.5 };
const TINTS = { calm: new Color(AQUA), last: new Color(AMBER) };

function onFrame({ x, y }: Point): Point {
  const outward = (value: number): number =>
    Math.abs(value) === HALF_SIDE ? Math.sign(value) * FRAME.middle : value;
  return { x: outward(x), y: outward(y) };
}

function portLevel(moment: Moment, index: number): number {
  const { state, frame } = moment;
  const port = itemAt(PORTS, index);
  if (state.flyers.some(({ age, x, y }) => age < 0 && x === port.x && y === port.y)) return 1.6;
  if (!state.volleys.ports.includes(index)) return 0;
  if (!isVolleyDue(state, frame.tuning)) return 0.14;
  return 0.5 + 0.7 * moment.pulse(WARNING.blinksPerSecond);
}

export function buildPorts({ fixtures, lighting, puzzle }: SceneBuilder): void {
  if (puzzle) return;
  for (const [index, port] of PORTS.entries()) {
    const at = onFrame(port);
    const lamp = lighting.lamp((moment) => portLevel(moment, index));
    fixtures
      .add(disc(0.5, 0, FRAME.front + 0.2), BRONZE, at)
      .add(ring(0.42, 0.1), BRASS, at, FRAME.front + 0.2)
      .add(dome(0.33, 0.06), { ...lens(AMBER, 12, lamp), shade: 0.05 }, at, FRAME.front + 0.2);
    // A grille, so that a lit port is not taken for a bubble.
    for (const offset of [-0.17, 0, 0.17]) {
      const bar = roundedBox(around({ x: at.x + offset, y: at.y }, 0.085, 0.74), 0.02);
      fixtures.add(slab(bar, FRAME.front + 0.2, FRAME.front + 0.3), BRONZE);
    }
    lighting.pool(at, { colour: AMBER, radius: 1.9, strength: 1.6, lamp });
    lighting.glare(at, 1, { colour: AMBER, radius: 1.3, strength: 0.8, lamp });
  }
}

/** With `left` null it is full, and dim. `spent` fades from 1 to 0 as a pip goes out. */
export function drawGauge(
  marks: Marks,
  tint: Color,
  left: number | null,
  total: number,
  spent: number,
): void {
  const gap = GAUGE.width / total;
  const radius = Math.min(GAUGE.radius, gap * 0.42);
  for (let pip = 0; pip < total; pip++) {
    const x = GAUGE.left + (pip + 0.5) * gap;
    if (left === null) {
      marks.pen(tint, 0.06, 0, PLATE_FRONT + 0.02).draw('DOT', x, FRAME.middle, radius);
      continue;
    }
    const lost = pip === left ? spent : 0;
    marks.pen(tint, 0.2 + 3 * lost, 0, PLATE_FRONT + 0.02);
    marks.draw('RING', x, FRAME.middle, radius * (1 + lost));
    if (pip < left) marks.pen(tint, 2, 0, PLATE_FRONT + 0.02).draw('DOT', x, FRAME.middle, radius);
  }
}

export function drawCountdown(marks: Marks, moment: Moment): void {
  const {
    state,
    frame: { tuning },
  } = moment;
  const left = missesLeft(state, tuning);
  const tint = left === 1 ? TINTS.last : TINTS.calm;
  drawGauge(marks, tint, left, missesAllowed(tuning), moment.flash('countdown', 0.6));
  if (isVolleyDue(state, tuning) && !state.outcome) drawWarnings(marks, moment);
}

/** A few dots that run in from each port that is about to open. */
function drawWarnings(marks: Marks, moment: Moment): void {
  for (const index of moment.state.volleys.ports) {
    const port = itemAt(PORTS, index);
    const inward = direction(port, HUB);
    for (let dot = 0; dot < WARNING.dots; dot++) {
      const { x, y } = along(port, inward, (dot + 0.8) * WARNING.gap);
      const level = moment.chase(dot * 0.15, WARNING.blinksPerSecond);
      marks.pen(TINTS.last, 0.25 + 1.5 * level).draw('RING', x, y, 0.17 - dot * 0.035);
    }
  }
}
