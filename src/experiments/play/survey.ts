// Plays an experiment at a few settings, to find where to look and how fast to play it.
import { spreadOver } from '../../lab/scale';
import { length } from '../../sim/math';
import type { Body } from '../../sim/rules';
import { ticks } from '../../sim/time';
import { boundsOf, outlineOf, type Bounds } from '../geometry';
import type { Experiment } from '../rules/experiment';

export interface Survey {
  /** The part of the field with the markers and the paths. No slider moves it, so tries can be compared. */
  action: Bounds;
  /** Below 1 for a moment that would be over too soon to follow. */
  speed: number;
  /** The length of the longest try. */
  ticks: number;
  /** From one of the strobe's images to the next. */
  strobeTicks: number;
}

/** Along each slider. */
const SAMPLES = 5;
/** The share of those that is framed. The ones that stray furthest may leave the picture. */
const FRAMED = 0.6;
/** Around the action, as a share of the field's height. */
const MARGIN = 0.05;
/** The fastest is taken at which the longest try lasts `SHORTEST_SHOW` seconds. */
const SPEEDS = [1, 0.5];
const SLOWEST = 0.25;
const SHORTEST_SHOW = 1.4;
/** In seconds. The shortest is taken that keeps a body's images apart, or else leaves only a few. */
const FLASHES = [0.05, 0.1, 0.2, 0.25, 0.5];
const IMAGES = { fewest: 5, most: 30 };

function flashFor(bodies: readonly Body[], seconds: number): number {
  const widths = bodies.reduce((sum, { vx, vy, radius }) => sum + length(vx, vy) / 2 / radius, 0);
  const apart = Math.min(bodies.length / widths, seconds / IMAGES.fewest);
  return FLASHES.find((each) => each >= Math.max(apart, seconds / IMAGES.most)) ?? 1;
}

export function surveyOf(experiment: Experiment): Survey {
  const { knobs, markers, file, rules } = experiment;
  const marked = markers.flatMap(outlineOf);
  const changes = Object.entries(knobs).flatMap(([name, knob]) =>
    spreadOver(knob, SAMPLES).map((value) => ({ [name]: value })),
  );
  const tries = [{}, ...changes].map((values) => {
    const playout = experiment.play(values);
    const bodies = playout.trace(file.seconds).flatMap((path) => path.map(({ body }) => body));
    const { left, right, bottom, top } = boundsOf([...marked, ...bodies]);
    return { bodies, span: length(right - left, top - bottom), seconds: playout.run.seconds };
  });
  const nearest = tries.slice(1).toSorted((a, b) => a.span - b.span);
  const framed = [...tries.slice(0, 1), ...nearest.slice(0, Math.ceil(FRAMED * nearest.length))];
  const bodies = framed.flatMap((each) => each.bodies);
  const margin = MARGIN * rules.field.height + (bodies[0]?.radius ?? 0);
  const longest = Math.max(...tries.map(({ seconds }) => seconds));
  return {
    action: boundsOf([...marked, ...bodies], margin),
    speed: SPEEDS.find((speed) => longest / speed >= SHORTEST_SHOW) ?? SLOWEST,
    ticks: ticks(longest),
    strobeTicks: ticks(flashFor(bodies, longest)),
  };
}
