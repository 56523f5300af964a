// Plays an experiment at a few settings, to find where to look and how fast to play it.
import { spreadOver } from '../../lab/scale';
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
/** The fastest is taken at which the longest try lasts `SHORTEST_SHOW` seconds. */
const SPEEDS = [1, 0.5];
const SLOWEST = 0.25;
const SHORTEST_SHOW = 1.4;
/** In seconds. The shortest is taken that leaves no more than `MOST_IMAGES`. */
const FLASHES = [0.05, 0.1, 0.2, 0.25, 0.5];
const MOST_IMAGES = 24;
/** As a share of the field's height. */
const MARGIN = 0.05;

export function surveyOf(experiment: Experiment): Survey {
  const { knobs, markers, file, rules } = experiment;
  const changes = Object.entries(knobs).flatMap(([name, knob]) =>
    spreadOver(knob, SAMPLES).map((value) => ({ [name]: value })),
  );
  const playouts = [{}, ...changes].map((values) => experiment.play(values));
  const bodies = playouts
    .flatMap((each) => each.trace(file.seconds).flat())
    .map(({ body }) => body);
  const longest = Math.max(...playouts.map(({ run }) => run.seconds));
  const margin = MARGIN * rules.field.height + (bodies[0]?.radius ?? 0);
  return {
    action: boundsOf([...markers.flatMap(outlineOf), ...bodies], margin),
    speed: SPEEDS.find((speed) => longest / speed >= SHORTEST_SHOW) ?? SLOWEST,
    ticks: ticks(longest),
    strobeTicks: ticks(FLASHES.find((each) => longest / each <= MOST_IMAGES) ?? 1),
  };
}
