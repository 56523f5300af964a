import type { PartView } from './part-view';

export const MAGNET: PartView<'magnet'> = {};
