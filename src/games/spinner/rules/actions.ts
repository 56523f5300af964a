export const ACTIONS = ['left', 'right', 'fire', 'swap', 'undo'] as const;
export type Action = (typeof ACTIONS)[number];
