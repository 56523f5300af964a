// What the player may change about the picture. None of it touches a run.
import type { Knobs, Tuning } from '../sim/knobs';
import { clamp } from '../sim/math';
import { QUALITY_NAMES, type QualityName } from './pipeline/quality';

export const GRAPHICS_KNOBS = {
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

/** These two map a choice's label to its saved value. */
export const QUALITY_CHOICES = {
  Automatic: 'auto',
  Low: 'low',
  Medium: 'medium',
  High: 'high',
} as const;
export const MOTIONS = {
  'As the system has it': 'system',
  Reduced: 'reduced',
  Full: 'full',
} as const;

export interface GraphicsSettings extends Tuning<keyof typeof GRAPHICS_KNOBS> {
  /** With `auto` the tier is guessed, and the resolution follows the frame rate. */
  quality: QualityName | 'auto';
  motion: (typeof MOTIONS)[keyof typeof MOTIONS];
}

export const LESS_MOTION = '(prefers-reduced-motion: reduce)';

export function isMotionReduced(
  { motion }: Pick<GraphicsSettings, 'motion'>,
  system: MediaQueryList,
): boolean {
  return motion === 'system' ? system.matches : motion === 'reduced';
}

/** From what was saved. Whatever is missing or makes no sense has its default. */
export function readGraphics(saved: Readonly<Record<string, unknown>>): GraphicsSettings {
  const amount = (name: keyof typeof GRAPHICS_KNOBS): number => {
    const [value, knob] = [saved[name], GRAPHICS_KNOBS[name]];
    return typeof value === 'number' ? clamp(value, knob.min, knob.max) : knob.default;
  };
  return {
    bloom: amount('bloom'),
    exposure: amount('exposure'),
    shake: amount('shake'),
    quality: QUALITY_NAMES.find((name) => name === saved.quality) ?? 'auto',
    motion: Object.values(MOTIONS).find((name) => name === saved.motion) ?? 'system',
  };
}
