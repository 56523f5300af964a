import type { Input } from '../../../sim/input';

export const NUDGE_ACTIONS = ['nudgeLeft', 'nudgeRight', 'nudgeUp'] as const;
export const ACTIONS = ['left', 'right', 'plunge', ...NUDGE_ACTIONS] as const;
export type Action = (typeof ACTIONS)[number];
export type PinballInput = Input<Action>;
