import type { PartView } from './part-view';

export const BUTTON: PartView<'button'> = {};
