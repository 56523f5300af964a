// What the pieces draw their marks with, and in which colours.
import { Color } from 'three';
import type { Moment } from '../../../../../render/moment';
import type { EventType } from '../../../rules/tournament/events';
import type { Knob } from '../../../rules/tournament/knobs';
import type { MatchState } from '../../../rules/tournament/state';
import type { Decals } from '../../decals';
import { GOLD, RUBBER, SAFE, SIDE_COLOURS, WARNING } from '../../palette';
import type { Ribbons } from './ribbons';
import type { Sprites } from './sprites';

export type MatchMoment = Moment<MatchState, EventType, Knob>;

export interface Pens {
  floor: Decals;
  ribbons: Ribbons;
  /** Among the athletes, and over them. */
  air: Sprites;
  top: Sprites;
}

export const INKS = {
  sides: [new Color(SIDE_COLOURS[0]), new Color(SIDE_COLOURS[1])] as const,
  white: new Color('#ffffff'),
  dark: new Color('#302840'),
  dust: new Color('#e8dccc'),
  gold: new Color(GOLD),
  fire: new Color('#ff5a08'),
  warning: new Color(WARNING),
  danger: new Color(RUBBER),
  safe: new Color(SAFE),
  life: new Color('#ff3060'),
  magic: new Color('#d070ff'),
};

/** The rules stop when a match ends, and the picture goes on by itself for these seconds. */
export function sinceEnd(moment: MatchMoment): number {
  const { outcome } = moment.state;
  return outcome ? moment.since(outcome) : 0;
}
