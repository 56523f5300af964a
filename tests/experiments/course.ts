import { readCourse, type CourseEntry } from '../../src/experiments/rules/catalogue';
import { Experiment } from '../../src/experiments/rules/experiment';
import type { Tuning } from '../../src/sim/knobs';

export const COURSE = readCourse();

/** A setting that earns gold, by id. `npm run -s experiments -- <id>` prints one. */
export const SOLUTIONS: Readonly<Record<string, Tuning>> = {
  'first-bounce': { elasticity: 0.8 },
  'save-the-ball': { gravity: 0.93 },
  'bombs-away': { gravity: 7.8 },
  'over-the-wall': { elasticity: 0.85 },
  'bank-shot': { elasticity: 0.62 },
  'mind-the-gap': { playerSpeed: 4.7 },
  'head-on': { shotSpeed: 24 },
  'on-the-clock': { gravity: 0.8 },
  'skill-shot': { plungerPower: 2 },
  treadmill: { gravity: 5.1 },
  leapfrog: { gravity: 14.4 },
  slingshot: { slingshotKick: 1.15 },
  'half-turn': { spinDamping: 2.4 },
  'monkey-and-hunter': { gravity: 0.86 },
  'hot-pursuit': { ghostSpeed: 9.7 },
  'just-over-the-top': { flipperStrength: 1.7 },
  'split-the-pair': { elasticity: 0.59 },
  'strafing-run': { fireRate: 6 },
  grip: { friction: 0.07 },
  'merry-go-round': { ghostSpeed: 8.4, ghostTurnRate: 120 },
  'loop-the-loop': { gravity: 1.34 },
  'double-time': { shotSpeed: 16, gravity: 48 },
  'last-bounce': { elasticity: 0.61 },
  'curve-ball': { magnetStrength: 4.8 },
  'second-chance': { magnetStrength: 1.7 },
  turntable: { discSpeed: 100 },
  'keep-time': { gravity: 36.5 },
  'dying-swing': { spinDamping: 0.65 },
  'ballistic-pendulum': { shotMass: 14.5 },
  'off-the-wall': { elasticity: 0.77 },
  'wrecking-ball': { gravity: 8.6 },
  zigzag: { elasticity: 0.66 },
  cannonball: { elasticity: 1.34 },
  'stopping-distance': { grip: 1.6 },
  flyby: { gravity: 11.6 },
  'level-throw': { gravity: 3.6 },
  'bounce-pass': { elasticity: 0.78 },
  hurdle: { gravity: 9.2 },
  'trick-shot': { gravity: 1.6, elasticity: 0.85, friction: 0.05 },
};

export function load(id: string): Promise<Experiment> {
  return Experiment.load(COURSE.find((entry) => entry.id === id) as CourseEntry);
}
