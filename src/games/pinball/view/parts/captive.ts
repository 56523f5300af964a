import type { PartView } from './part-view';

export const CAPTIVE: PartView<'captive'> = {};
