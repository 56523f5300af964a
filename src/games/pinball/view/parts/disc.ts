import type { PartView } from './part-view';

export const DISC: PartView<'disc'> = {};
