import type { LabKit } from '../../../sim/lab-kit';
import { along, direction, length, type Point } from '../../../sim/math';
import { circle, line, type Shape } from '../../../sim/shapes';
import { BALL_RADIUS, FIELD, HIT_RADIUS, onField } from './court';
import type { DodgeballEvent } from './events';
import type { Knob } from './knobs';
import { PICKUP_RADIUS } from './pickups';
import { PRESETS } from './presets';
import type { DodgeballState } from './state';

const EDGES = [0, FIELD.height].map((y) =>
  line(
    'solid',
    [0, FIELD.width].map((x) => ({ x, y })),
  ),
);

function disc(role: Shape['role'], centre: Point, radius: number): Shape {
  return circle(role, { ...onField(centre), radius });
}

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
  gauge: { label: 'Your speed', unit: 'm/s', read: ({ player }) => length(player.vx, player.vy) },
  shapes: ({ player, balls, pickup }) => [
    ...EDGES,
    disc('solid', player, HIT_RADIUS),
    ...balls.map((ball) => disc('mover', ball, BALL_RADIUS)),
    ...(pickup ? [disc('sensor', pickup, PICKUP_RADIUS)] : []),
  ],
  contact(event, { player }) {
    if (event.type === 'bounce' || event.type === 'clash') return onField(event);
    if (event.type !== 'hit' && event.type !== 'blocked') return null;
    return onField(along(player, direction(player, event), HIT_RADIUS));
  },
};
