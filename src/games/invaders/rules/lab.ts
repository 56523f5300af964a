import type { LabKit } from '../../../sim/lab-kit';
import type { Point } from '../../../sim/math';
import { box, circle, line, type Shape } from '../../../sim/shapes';
import { BLOCK, blockCentre, BUNKER_COLUMNS, stands } from './bunkers';
import type { EventType, InvadersEvent } from './events';
import * as field from './field';
import type { Knob } from './knobs';
import { MOVABLE } from './placing';
import { PRESETS } from './presets';
import type { Bunker, InvadersState } from './state';
import { solidAliens } from './waves';

const { FIELD, FLAGSHIP, onField } = field;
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
];
const ROOFTOPS = line(
  'solid',
  [0, FIELD.width].map((x) => ({ x, y: 0 })),
);

function discs(role: Shape['role'], centres: readonly Point[], radius: number): Shape[] {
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

function shapes(state: InvadersState): Shape[] {
  const { ship, flagship, shots, bombs, crates, bunkers } = state;
  const { halfWidth, halfHeight } = FLAGSHIP;
  return [
    ROOFTOPS,
    ...bunkers.flatMap(bunkerShapes),
    ...(flagship ? [box('solid', onField(flagship), 2 * halfWidth, 2 * halfHeight)] : []),
    ...discs('solid', [ship], field.SHIP.radius),
    ...discs('solid', solidAliens(state), field.ALIEN_RADIUS),
    ...discs('mover', shots, field.SHOT_RADIUS),
    ...discs('mover', bombs, field.BOMB_RADIUS),
    ...discs('sensor', crates, field.CRATE_RADIUS),
  ];
}

export const LAB: LabKit<InvadersState, InvadersEvent, Knob> = {
  presets: PRESETS,
  landmarks: {
    warp: { label: 'New wave', tone: 'plain' },
    flagship: { label: 'Flagship', tone: 'plain' },
    cleared: { label: 'Wave cleared', tone: 'good' },
    flagshipDown: { label: 'Flagship down', tone: 'good' },
    shipHit: { label: 'Ship hit', tone: 'bad' },
    landing: { label: 'District lost', tone: 'bad' },
    lost: { label: 'Defeat', tone: 'bad' },
  },
  lengthUnit: 'm',
  ground: 0,
  movable: MOVABLE,
  shapes,
  contact: (event) => (HITS.includes(event.type) ? onField(event) : null),
};
