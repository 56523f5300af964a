import type { LabKit } from '../../../sim/lab-kit';
import { along, direction, type Point } from '../../../sim/math';
import { box, circle } from '../../../sim/shapes';
import { FIELD, GHOST_RADIUS, HERO_RADIUS, offset, onField, ORB_RADIUS } from './board';
import type { ChompEvent } from './events';
import type { Knob } from './knobs';
import { MOVABLE } from './placing';
import { PRESETS } from './presets';
import { isOnBoard, type ChompState } from './state';

const CENTRE: Point = { x: 0, y: 0 };
export const EDGES = box('sensor', onField(CENTRE), FIELD.width, FIELD.height);

export const LAB: LabKit<ChompState, ChompEvent, Knob> = {
  presets: PRESETS,
  landmarks: {
    power: { label: 'Orb', tone: 'good' },
    eaten: { label: 'Ghost eaten', tone: 'good' },
    dodge: { label: 'Sidestep', tone: 'plain' },
    caught: { label: 'Caught', tone: 'bad' },
  },
  lengthUnit: 'm',
  ground: 0,
  movable: MOVABLE,
  shapes: ({ hero, ghosts, orb }) => [
    EDGES,
    circle('solid', onField(hero), HERO_RADIUS),
    ...ghosts.filter(isOnBoard).map((ghost) => circle('mover', onField(ghost), GHOST_RADIUS)),
    ...(orb ? [circle('sensor', onField(orb), ORB_RADIUS)] : []),
  ],
  contact(event, { hero }) {
    // Both sides have respawned by now, so this is where the hero stood.
    if (event.type === 'caught') return onField(event);
    if (event.type !== 'power' && event.type !== 'eaten') return null;
    return onField(along(hero, direction(CENTRE, offset(hero, event)), HERO_RADIUS));
  },
};
