import type { PartView } from './part-view';

export const DIVERTER: PartView<'diverter'> = {};
