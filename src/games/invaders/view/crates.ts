import { BoxGeometry, CapsuleGeometry, CylinderGeometry, SphereGeometry } from 'three';
import { TAU } from '../../../sim/math';
import { MeshBatch, type Finish } from '../../../render/modelling/mesh-batch';
import { WAIT_TICKS } from '../rules/pickups';
import { instancedModel } from './instanced-model';
import { INKS } from './palette';
import type { DrawContext } from './draw-context';
import { placeOf } from './scene-builder';

const FRAME: Finish = { colour: '#e8f0ff', glow: 0.25 };
const GORES = 10;
const CAPACITY = 64;
/** It blinks for this last share of its wait. */
const WARNING = 0.35;

function boxModel(): MeshBatch {
  const batch = new MeshBatch().add(new BoxGeometry(0.8, 0.8, 0.8), {
    colour: '#10506a',
    glow: 0.3,
  });
  for (const first of [-0.4, 0.4]) {
    for (const second of [-0.4, 0.4]) {
      batch.add(new BoxGeometry(0.92, 0.12, 0.12), FRAME, { x: 0, y: first }, second);
      batch.add(new BoxGeometry(0.12, 0.92, 0.12), FRAME, { x: first, y: 0 }, second);
      batch.add(new BoxGeometry(0.12, 0.12, 0.92), FRAME, { x: first, y: second });
    }
  }
  for (const x of [-0.2, 0, 0.2])
    batch.add(
      new CapsuleGeometry(0.06, 0.32, 2, 6),
      { colour: '#ffd030', glow: 2.4 },
      { x, y: 0 },
      0.42,
    );
  return batch;
}

function parachuteModel(): MeshBatch {
  const batch = new MeshBatch();
  for (let gore = 0; gore < GORES; gore++) {
    const panel = new SphereGeometry(0.9, 2, 5, (gore * TAU) / GORES, TAU / GORES, 0, 1.35).scale(
      1,
      0.8,
      1,
    );
    batch.add(panel, gore % 2 ? FRAME : { colour: '#10b8e8', glow: 0.35 }, { x: 0, y: 1.2 });
    const cord = new CylinderGeometry(0.016, 0.016, 1.1, 3).rotateZ(-0.58).translate(0.56, 0.9, 0);
    if (gore % 2) batch.add(cord.rotateY((gore * TAU) / GORES), FRAME);
  }
  return batch;
}

export function buildCrates({ builder, glows }: DrawContext): void {
  const boxes = instancedModel(builder, boxModel(), CAPACITY);
  const parachutes = instancedModel(builder, parachuteModel(), CAPACITY);
  builder.animate((moment) => {
    const size = moment.state.gear.hasBigCrates ? 1.2 : 1;
    for (const crate of moment.state.crates) {
      const { x, y } = placeOf(moment, crate);
      const left = crate.left / WAIT_TICKS;
      const swing = 0.2 * Math.sin(moment.time * 3 + crate.id);
      const blink = left < WARNING ? moment.pulse(2.5) : 1;
      boxes.put(x, y, 0, size * (0.75 + 0.25 * blink)).put(swing, 0.35 + swing, 0, 0);
      // It folds away once the crate is down.
      parachutes
        .put(x, y, 0, size * Math.max(0, 1 - (1 - left) * 14))
        .put(swing, moment.time, 0, 0);
      glows
        .ink(INKS.friendly, (crate.isSupply ? 1.4 : 0.7) * blink, 0.5)
        .at(-0.7)
        .put('SOFT', x, y, 1.8);
    }
    boxes.commit();
    parachutes.commit();
  });
}
