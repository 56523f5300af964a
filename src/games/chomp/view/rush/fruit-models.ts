// The fruit. Each is about 1 in radius, and its parts' `lamp` is its kind.
import { ConeGeometry, type BufferGeometry } from 'three';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { ORIGIN, polar, star } from '../../../../render/modelling/outlines';
import { ellipsoid } from '../../../../render/modelling/shapes';
import { slab, upright } from '../../../../render/modelling/solids';
import { TAU } from '../../../../sim/math';
import { taper, tendril } from '../tendril';

type Add = (part: BufferGeometry, colour: string) => void;

const LEAF = '#38d020';

function addLeaves(add: Add, count: number, height: number, rise = 0.25): void {
  for (let leaf = 0; leaf < count; leaf++) {
    const path = [0, 0, 0, 0.3, 0, rise, 0.6, 0, rise * 1.4, 0.85, 0, rise * 1.5 - 0.25];
    const blade = tendril(path, (along) => 0.1 * Math.sin(along * Math.PI) + 0.005);
    add(
      blade
        .scale(1, 2, 1)
        .rotateZ((TAU * leaf) / count + 0.3)
        .translate(0, 0, height),
      LEAF,
    );
  }
  add(tendril([0, 0, height, 0, 0, height + 0.4, 0.25, 0, height + 0.6], taper(0.11)), '#a0e830');
}

/** A plump drop with twisted lobes. */
function swirlberry(add: Add): void {
  for (let lobe = 0; lobe < 10; lobe++) {
    const path = [0.02, 0.42, 0.68, 0.62, 0.1].flatMap((radius, step) => {
      const { x, y } = polar(ORIGIN, radius, (TAU * lobe) / 10 + step * 0.4);
      return [x, y, Math.min(0.7, step * 0.46 - 1)];
    });
    add(
      tendril(path, (along) => 0.04 + 0.24 * Math.sin(along ** 1.2 * Math.PI)),
      lobe % 2 ? '#fff0e0' : '#f00428',
    );
  }
  addLeaves(add, 5, 0.65);
}

function grapes(add: Add): void {
  for (const [row, count] of [1, 4, 6].entries())
    for (let grape = 0; grape < count; grape++) {
      const { x, y } = polar(ORIGIN, row * 0.29, (grape * TAU) / count + row);
      add(
        ellipsoid(0.35, 0.35, 0.37, 10).translate(x, y, row * 0.5 - 0.7),
        grape % 2 ? '#8820f0' : '#b038ff',
      );
    }
  addLeaves(add, 3, 0.6);
}

/** A slice, from the rind in. */
function melon(add: Add): void {
  for (const [layer, colour] of ['#10a028', '#e8ffc0', '#ff2048'].entries()) {
    const arc = Array.from({ length: 13 }, (_, step) =>
      polar(ORIGIN, 1.15 - layer * 0.13, -(step * TAU) / 24),
    );
    const depth = 0.2 + layer * 0.02;
    add(upright(slab(arc, -depth, depth, 0.03)).translate(0, 0, 0.5 + layer * 0.01), colour);
  }
  for (let seed = 1; seed < 6; seed++) {
    const { x, y } = polar(ORIGIN, 0.56, -(seed * TAU) / 12);
    add(ellipsoid(0.06, 0.27, 0.1, 6).translate(x, 0, 0.5 + y), '#100408');
  }
}

function starfruit(add: Add): void {
  add(upright(slab(star(ORIGIN, 1.15, 0.6, 5), -0.25, 0.25, 0.12)), '#98e010');
  add(upright(slab(star(ORIGIN, 0.8, 0.4, 5), -0.3, 0.3, 0.06)), '#fff060');
  add(upright(slab(star(ORIGIN, 0.32, 0.1, 5), -0.33, 0.33)), '#804010');
}

function pineapple(add: Add): void {
  add(ellipsoid(0.68, 0.68, 0.85).translate(0, 0, -0.15), '#d07008');
  for (let scale = 0; scale < 44; scale++) {
    const up = Math.asin((scale / 43) * 1.7 - 0.85);
    const knob = new ConeGeometry(0.2, 0.2, 4).translate(0, 0.72, 0).rotateX(up);
    add(
      knob
        .rotateZ(scale * 2.4)
        .scale(1, 1, 1.25)
        .translate(0, 0, -0.15),
      '#ffd028',
    );
  }
  addLeaves(add, 6, 0.6, 0.55);
}

/** In the order that they come, each with the colour of its light. */
export const FRUITS = [
  { build: swirlberry, colour: '#ff5068' },
  { build: grapes, colour: '#c060ff' },
  { build: melon, colour: '#ff6080' },
  { build: starfruit, colour: '#c0f040' },
  { build: pineapple, colour: '#ffc030' },
];

export function fruitModels(): MeshBatch {
  const batch = new MeshBatch();
  for (const [lamp, { build }] of FRUITS.entries())
    build((part, colour) => batch.add(part, { colour, roughness: 0.25, glow: 0.3, lamp }));
  return batch;
}
