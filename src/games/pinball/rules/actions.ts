import type { Input } from '../../../sim/input';

export const ACTIONS = ['left', 'right', 'plunge'] as const;
export type Action = (typeof ACTIONS)[number];
export type PinballInput = Input<Action>;

/** The action of each flipper, by its index. */
export const FLIPPER_ACTIONS = ['left', 'right'] as const;
