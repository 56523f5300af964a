// What the lab is told in every mode.
import type { LabKit } from '../../../sim/lab-kit';
import type { Point } from '../../../sim/math';
import { box, circle, line, type Shape } from '../../../sim/shapes';
import { BLOCK, blockCentre, BUNKER_COLUMNS, stands } from './bunkers';
import type { EventType, InvadersEvent } from './events';
import { BOMB_RADIUS, FIELD, onField, SHIP, SHOT_RADIUS } from './field';
import { SPECIES } from './kinds';
import type { Knob } from './knobs';
import type { Alien, Battle, Bunker } from './state';

const HITS: readonly EventType[] = [
  'kill',
  'intercept',
  'chip',
  'cityHit',
  'landing',
  'shipHit',
  'collect',
  'dent',
  'deflect',
  'bounce',
  'bank',
  'reflect',
  'wreckShot',
  'crash',
  'partDown',
];
const ROOFTOPS = line(
  'solid',
  [0, FIELD.width].map((x) => ({ x, y: 0 })),
);

export function discs(role: Shape['role'], centres: readonly Point[], radius: number): Shape[] {
  return centres.map((centre) => circle(role, onField(centre), radius));
}

/** One box for each unbroken stretch of a row. */
function bunkerShapes(bunker: Bunker): Shape[] {
  const shapes: Shape[] = [];
  for (const row of bunker.rows.keys()) {
    let blocks = 0;
    for (let column = 0; column <= BUNKER_COLUMNS; column++) {
      if (stands(bunker.rows, column, row)) blocks++;
      else if (blocks > 0) {
        const centre = blockCentre(bunker, column - (blocks + 1) / 2, row);
        shapes.push(box('solid', onField(centre), blocks * BLOCK, BLOCK));
        blocks = 0;
      }
    }
  }
  return shapes;
}

export function battleShapes(state: Battle, solidAliens: readonly Alien[]): Shape[] {
  const { ships, shots, bombs, bunkers } = state;
  return [
    ROOFTOPS,
    ...bunkers.flatMap(bunkerShapes),
    ...discs('solid', ships, SHIP.radius),
    ...solidAliens.map((alien) => circle('solid', onField(alien), SPECIES[alien.kind].radius)),
    ...discs('mover', shots, SHOT_RADIUS),
    ...discs('mover', bombs, BOMB_RADIUS),
  ];
}

type Common = 'landmarks' | 'lengthUnit' | 'ground' | 'contact';

export const BATTLE_LAB: Pick<LabKit<Battle, InvadersEvent, Knob>, Common> = {
  landmarks: {
    warp: { label: 'New wave', tone: 'plain' },
    cleared: { label: 'Wave cleared', tone: 'good' },
    shipHit: { label: 'Ship hit', tone: 'bad' },
    lost: { label: 'Defeat', tone: 'bad' },
  },
  lengthUnit: 'm',
  ground: 0,
  contact: (event) => (HITS.includes(event.type) ? onField(event) : null),
};
