import type { Vector4 } from 'three';
import { itemAt } from '../../../sim/data';
import { lerp } from '../../../sim/math';
import { points, wrap } from '../../../render/modelling/outlines';
import { neon, MeshBatch } from '../../../render/modelling/mesh-batch';
import { raised, slab, wire } from '../../../render/modelling/solids';
import { flipperAngle } from '../rules/flippers';
import { FLIPPER, SIDES } from '../rules/table/layout';
import { fadeOf } from '../rules/voyage/coils';
import { nut } from './fittings';
import { RED, sideColour, WHITE } from './palette';
import type { SceneBuilder } from './scene-builder';

const HEIGHT = 20;
const BAT = [
  { x: 0, y: 0, radius: FLIPPER.baseRadius },
  { x: FLIPPER.length, y: 0, radius: FLIPPER.tipRadius },
];

export function buildFlippers(builder: SceneBuilder, shadows: readonly Vector4[]): void {
  for (const [index, side] of SIDES.entries()) {
    const pivot = { x: side * FLIPPER.pivotX, y: FLIPPER.pivotY };
    const lamp = builder.lighting.lamp((moment) =>
      itemAt(moment.state.flippers, index).powered ? 1 : 0.22,
    );
    const heat = builder.lighting.lamp(({ state }) => 0.03 + fadeOf(state, index));
    const bat = new MeshBatch()
      .add(slab(wrap(BAT, -1.8), 1, HEIGHT, 2.4), { ...WHITE, glow: 0.05 })
      .add(slab(wrap(BAT), 5, 15, 1.6), { ...RED, glow: 5, lamp: heat })
      .add(slab(wrap(BAT, -4.4), HEIGHT - 1, HEIGHT + 0.6, 0.4), { colour: '#12206e', glow: 0.4 })
      .add(
        wire(raised(points(13, 0, FLIPPER.length - 6, 0), HEIGHT + 0.6), 0.9),
        neon(sideColour(side), 6, lamp),
      );
    const mesh = builder.reflected(builder.addMesh(bat, pivot));
    nut(builder, pivot, HEIGHT);
    builder.lighting.pool(
      { x: side * 52, y: 128 },
      { colour: sideColour(side), radius: 85, strength: 1.8, lamp },
    );

    builder.animate(({ frame: { before, now, blend } }) => {
      const from = flipperAngle(itemAt(before.flippers, index), side);
      const angle = lerp(from, flipperAngle(itemAt(now.flippers, index), side), blend);
      mesh.rotation.z = angle;
      const tipX = pivot.x + Math.cos(angle) * FLIPPER.length;
      itemAt(shadows, index).set(
        pivot.x,
        pivot.y,
        tipX,
        pivot.y + Math.sin(angle) * FLIPPER.length,
      );
    });
  }
}
