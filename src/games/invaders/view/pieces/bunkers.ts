import { BoxGeometry, Color, Float32BufferAttribute, Vector3, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import vertexShader from '../../../../../shaders/games/invaders/bunker.vert?raw';
import type { Work } from '../../../../platform/pacing';
import { itemAt } from '../../../../sim/data';
import {
  BLOCK,
  BUNKER_BOTTOM,
  BUNKER_COLUMNS,
  BUNKER_HALF_WIDTH,
  stands,
  WHOLE_ROWS,
} from '../../rules/bunkers';
import { INKS } from '../palette';
import { LEAN, onPlane } from '../plane';
import type { PieceContext } from './context';

/** From the bottom up: each row's colour, and its depth in blocks. */
const ROWS = [
  ['#283458', 3],
  ['#304070', 3],
  ['#3c5088', 3],
  ['#485e98', 3],
  ['#546ca8', 3],
  ['#384878', 3],
  ['#a0b8e4', 5],
] as const;
const CAPACITY = 8;
const GLOW_SECONDS = 1.2;
/** The blocks of the bottom row that it hovers on. */
const JETS = [5, 9];

function blocks(): BufferGeometry {
  const boxes = ROWS.flatMap(([colour, depth], row) =>
    Array.from({ length: BUNKER_COLUMNS }, (_, column) => column)
      .filter((column) => stands(WHOLE_ROWS, column, row))
      .map((column) => {
        // A chevron of lamps marks it as the player's.
        const isLamp = Math.abs(column - BUNKER_COLUMNS / 2 + 0.5) === 5 - row && row > 0;
        const paint = [
          ...(isLamp ? INKS.friendly : new Color(colour)).toArray(),
          isLamp ? 1.1 : 0.12,
        ];
        const everywhere = (values: number[]): Float32BufferAttribute =>
          new Float32BufferAttribute(
            Array.from({ length: 24 }, () => values).flat(),
            values.length,
          );
        const box = new BoxGeometry()
          .setAttribute('block', everywhere([column, row, depth]))
          .setAttribute('paint', everywhere(paint));
        // A box's last face is its back.
        return box.setIndex([...(box.index?.array ?? [])].slice(0, -6));
      }),
  );
  return mergeGeometries(boxes);
}

export function* buildBunkers({ builder, glows }: PieceContext): Work<void> {
  const material = builder.voxelMaterial(1.3, {
    vertexShader,
    uniforms: { wholeRows: { value: [...WHOLE_ROWS, 0] } },
    defines: { BLOCK, BOTTOM: BUNKER_BOTTOM, COLUMNS: BUNKER_COLUMNS.toFixed(1) },
  });
  const batch = builder.batch(CAPACITY, ['bunker', 'lowRows', 'highRows'], material, blocks());
  batch.mesh.rotation.x = -LEAN;
  yield;
  const values = new Float32Array(12);
  const jet = onPlane(0, -0.8, 0, new Vector3());
  const chipped = { x: 0, y: 0 };
  builder.onEvent(({ type, x, y }) => {
    if (type === 'chip') Object.assign(chipped, { x, y });
  });
  builder.animate((moment) => {
    for (const { x, rows } of moment.state.bunkers) {
      values[0] = x;
      values[1] = moment.flash('chip', GLOW_SECONDS);
      values[2] = chipped.x - x;
      values[3] = chipped.y - BUNKER_BOTTOM;
      values.set(rows, 4);
      batch.putAll(values);
      for (let index = 0; index < JETS.length; index++) {
        const column = itemAt(JETS, index);
        if (stands(rows, column, 0))
          glows.streak(
            onPlane(x - BUNKER_HALF_WIDTH + (column + 0.5) * BLOCK, BUNKER_BOTTOM - 0.1),
            jet,
            0.25,
            INKS.engine,
            0.7,
          );
      }
    }
  });
}
