import type { LabKit } from '../../../sim/lab-kit';
import { along, direction } from '../../../sim/math';
import { circle, line } from '../../../sim/shapes';
import { BALL_RADIUS, FIELD, HIT_RADIUS, onField } from './court';
import type { DodgeballEvent } from './events';
import type { Knob } from './knobs';
import { PICKUP_RADIUS } from './pickups';
import { MOVABLE } from './placing';
import { PRESETS } from './presets';
import type { DodgeballState } from './state';

const EDGES = [0, FIELD.height].map((y) =>
  line(
    'solid',
    [0, FIELD.width].map((x) => ({ x, y })),
  ),
);

export const LAB: LabKit<DodgeballState, DodgeballEvent, Knob> = {
  presets: PRESETS,
  landmarks: {
    volley: { label: 'Volley', tone: 'plain' },
    nearMiss: { label: 'Near miss', tone: 'good' },
    shoes: { label: 'Shoes', tone: 'good' },
    slow: { label: 'Slow motion', tone: 'good' },
    shield: { label: 'Shield', tone: 'good' },
    blocked: { label: 'Shield broken', tone: 'bad' },
    hit: { label: 'Hit', tone: 'bad' },
  },
  lengthUnit: 'm',
  ground: BALL_RADIUS,
  movable: MOVABLE,
  shapes: ({ player, balls, pickup }) => [
    ...EDGES,
    circle('solid', onField(player), HIT_RADIUS),
    ...balls.map((ball) => circle('mover', onField(ball), BALL_RADIUS)),
    ...(pickup ? [circle('sensor', onField(pickup), PICKUP_RADIUS)] : []),
  ],
  contact(event, { player }) {
    if (event.type === 'bounce' || event.type === 'clash') return onField(event);
    if (event.type !== 'hit' && event.type !== 'blocked') return null;
    return onField(along(player, direction(player, event), HIT_RADIUS));
  },
};
