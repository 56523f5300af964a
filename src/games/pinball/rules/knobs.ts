import { withDefaults, type Knobs, type Tuning } from '../../../sim/knobs';
import { downSlope, WORLDS } from '../../../sim/worlds';

export const KNOBS = {
  gravity: {
    label: 'Gravity',
    unit: 'm/s²',
    min: 0.1,
    max: 9.81,
    step: 0.01,
    default: 1.4,
    isLogarithmic: true,
    slope: 6.5,
    help: 'How fast a free ball speeds up down the table.',
  },
  elasticity: {
    label: 'Elasticity',
    unit: 'ratio',
    min: 0.05,
    max: 0.95,
    step: 0.01,
    default: 0.55,
    help: 'The share of its speed that the ball keeps off rubber. Steel keeps the square of it.',
  },
  flipperStrength: {
    label: 'Flipper strength',
    unit: 'N·m',
    min: 0.5,
    max: 3,
    step: 0.05,
    default: 1.3,
    help: 'The torque that swings a flipper up.',
  },
  bumperKick: {
    label: 'Bumper kick',
    unit: 'm/s',
    min: 0.3,
    max: 4,
    step: 0.05,
    default: 1.3,
    isLogarithmic: true,
    help: 'The speed at which a pop bumper throws the ball off.',
  },
  slingshotKick: {
    label: 'Slingshot kick',
    unit: 'm/s',
    min: 0.3,
    max: 4,
    step: 0.05,
    default: 1.1,
    isLogarithmic: true,
    help: 'The speed at which a slingshot throws the ball off.',
  },
  plungerPower: {
    label: 'Plunger power',
    unit: 'm/s',
    min: 0.5,
    max: 5,
    step: 0.05,
    default: 2,
    help: 'The speed that a full plunge has to spare once it has climbed the table.',
  },
  friction: {
    label: 'Friction',
    unit: 'μ',
    min: 0,
    max: 1,
    step: 0.01,
    default: 0.4,
    help: 'How much rubber grips and spins the ball. Steel grips a tenth as much.',
  },
  scatter: {
    label: 'Scatter',
    unit: '°',
    min: 0,
    max: 20,
    step: 0.5,
    default: 4,
    help: 'The largest random turn of a head-on bounce. Flippers never scatter.',
  },
  magnetStrength: {
    label: 'Magnet strength',
    unit: 'N',
    min: 0,
    max: 8,
    step: 0.05,
    default: 2.4,
    help: 'The greatest pull of a magnet on the 80 g ball, halfway from its middle to its rim.',
  },
  discSpeed: {
    label: 'Disc speed',
    unit: 'rpm',
    min: 0,
    max: 900,
    step: 5,
    default: 300,
    help: 'How fast a disc turns. It drags the ball by friction alone.',
  },
} as const satisfies Knobs;

export type Knob = keyof typeof KNOBS;
export type PinballTuning = Tuning<Knob>;

/** A table's own tuning is its default, and so is ranked. */
export function knobsOf({
  tuning,
  slope,
}: {
  tuning: Partial<Tuning>;
  slope: number;
}): Knobs<Knob> {
  const help = `${KNOBS.gravity.help} A real table at ${slope}° on Earth has ${downSlope(WORLDS.Earth, slope)}.`;
  return withDefaults({ ...KNOBS, gravity: { ...KNOBS.gravity, slope, help } }, tuning);
}
