import { itemAt } from '../../../sim/data';
import { lerp } from '../../../sim/math';
import { points, wrap } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { raised, slab, wire } from '../../../render/modelling/solids';
import { flipperAngle } from '../rules/flippers';
import { FLIPPER, SIDES } from '../rules/table/layout';
import { fadeOf } from '../rules/voyage/coils';
import { nut } from './fittings';
import { ShadowCaster } from './light/moving-shadows';
import { RED, sideColour, WHITE } from './palette';
import type { SceneBuilder } from './scene-builder';

const HEIGHT = 20;
/** Warmer than the ball, which is the only cold white. */
const IVORY = { ...WHITE, colour: '#fff8ea', shade: 0.72, roughness: 0.1 };
const BAT = [
  { x: 0, y: 0, radius: FLIPPER.baseRadius },
  { x: FLIPPER.length, y: 0, radius: FLIPPER.tipRadius },
];

export function buildFlippers(builder: SceneBuilder): void {
  for (const [index, side] of SIDES.entries()) {
    const pivot = { x: side * FLIPPER.pivotX, y: FLIPPER.pivotY };
    const lamp = builder.lighting.lamp((moment) =>
      itemAt(moment.state.flippers, index).powered ? 1 : 0,
    );
    const heat = builder.lighting.lamp(({ state }) => fadeOf(state, index));
    const bat = new MeshBatch()
      .add(slab(wrap(BAT, -1.8), 1, HEIGHT + 1, 3.6), IVORY)
      .add(slab(wrap(BAT), 5, 15, 1.6), { ...RED, shade: 0.7, roughness: 0.3, glow: 7, lamp: heat })
      .add(wire(raised(points(13, 0, FLIPPER.length - 6, 0), HEIGHT + 0.7), 0.9), {
        colour: '#14206e',
      });
    const mesh = builder.addMoving(bat, pivot);
    const shadow = builder.shadows.add(
      new ShadowCaster(FLIPPER.baseRadius, FLIPPER.length, FLIPPER.tipRadius),
    );
    Object.assign(shadow, pivot, { height: HEIGHT / 2 });
    nut(builder, pivot, HEIGHT);
    builder.lighting.pool(
      { x: side * 52, y: 128 },
      { colour: sideColour(side), radius: 85, strength: 1.8, lamp },
    );

    builder.animate(({ frame: { before, now, blend } }) => {
      const from = flipperAngle(itemAt(before.flippers, index), side);
      const angle = lerp(from, flipperAngle(itemAt(now.flippers, index), side), blend);
      mesh.rotation.z = shadow.angle = angle;
    });
  }
}
