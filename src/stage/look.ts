// What the player may change about the picture. None of it touches a run.
import type { Knobs, Tuning } from '../sim/knobs';
import { clamp } from '../sim/math';
import { QUALITY_NAMES, type QualityName } from './quality';

export const LOOK_KNOBS = {
  bloom: {
    label: 'Bloom',
    unit: '×',
    min: 0,
    max: 3,
    step: 0.05,
    default: 1,
    help: 'How much bright things glow.',
  },
  exposure: {
    label: 'Exposure',
    unit: '×',
    min: 0.4,
    max: 2.5,
    step: 0.05,
    default: 1,
    help: 'How bright the whole picture is.',
  },
  shake: {
    label: 'Shake',
    unit: '×',
    min: 0,
    max: 3,
    step: 0.05,
    default: 1,
    help: 'How hard a hit jolts the camera.',
  },
} as const satisfies Knobs;

export interface Look extends Tuning<keyof typeof LOOK_KNOBS> {
  /** With `auto` the tier is guessed, and the resolution follows the frame rate. */
  quality: QualityName | 'auto';
}

/** From what was saved. Whatever is missing or makes no sense has its default. */
export function readLook(saved: Readonly<Record<string, unknown>>): Look {
  const amount = (name: keyof typeof LOOK_KNOBS): number => {
    const [value, knob] = [saved[name], LOOK_KNOBS[name]];
    return typeof value === 'number' ? clamp(value, knob.min, knob.max) : knob.default;
  };
  return {
    bloom: amount('bloom'),
    exposure: amount('exposure'),
    shake: amount('shake'),
    quality: QUALITY_NAMES.find((name) => name === saved.quality) ?? 'auto',
  };
}
