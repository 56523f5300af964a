// A winged shoe, a snowflake and a shield, each bobbing over a ring that marks where it is taken.
import { Color, type Mesh } from 'three';
import { TAU } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { mirrored, ORIGIN, points, regular } from '../../../render/modelling/outlines';
import { MeshBatch, type Finish } from '../../../render/modelling/mesh-batch';
import { slab } from '../../../render/modelling/solids';
import { PICKUP_RADIUS } from '../rules/pickups';
import type { PowerKind } from '../rules/state';
import type { Decals } from './decals';
import { CREAM, POWER_COLOURS } from './palette';
import type { Moment, SceneBuilder } from './scene-builder';

// prettier-ignore
const SHOE = points(
  -0.5, -0.26,  0.58, -0.26,  0.6, -0.1,  0.42, 0.02,
  0.12, 0.1,  -0.06, 0.38,  -0.24, 0.28,  -0.5, 0.34,
);
const SOLE = points(-0.54, -0.4, 0.6, -0.4, 0.64, -0.24, -0.54, -0.24);
// prettier-ignore
const WING = points(
  -0.12, -0.06,  -0.2, 0.3,  -0.82, 0.62,  -0.68, 0.34,
  -0.84, 0.3,  -0.6, 0.12,  -0.68, 0.04,
);
const ARM = points(0, -0.05, 0.3, -0.05, 0.44, -0.22, 0.51, -0.16, 0.42, -0.05, 0.68, 0);
const SHIELD_HALF = points(0, -0.66, 0.36, -0.36, 0.52, 0.04, 0.52, 0.46, 0.24, 0.48, 0, 0.62);
const WHITE: Finish = { colour: CREAM, glow: 0.35 };
/** It blinks for its last seconds. */
const LEAVING_SECONDS = 2;

/** Flat, facing up. */
const MODELS: Record<PowerKind, (finish: Finish) => MeshBatch> = {
  shoes: (finish) =>
    new MeshBatch()
      .add(slab(SHOE, -0.14, 0.14, 0.06), finish)
      .add(slab(SOLE, -0.17, 0.17, 0.04), WHITE)
      .add(slab(WING, 0.14, 0.22, 0.02), WHITE),
  slow(finish) {
    const batch = new MeshBatch().add(slab(regular(ORIGIN, 0.2, 6), -0.1, 0.12, 0.03), WHITE);
    const arm = [
      ...ARM,
      ...ARM.slice(0, -1)
        .map(({ x, y }) => ({ x, y: -y }))
        .reverse(),
    ];
    for (let spoke = 0; spoke < 6; spoke++)
      batch.add(slab(arm, -0.07, 0.07).rotateZ((spoke * TAU) / 6), finish);
    return batch;
  },
  shield(finish) {
    const outline = [...SHIELD_HALF, ...mirrored(SHIELD_HALF.slice(1, -1), -1).reverse()];
    return new MeshBatch()
      .add(slab(outline, -0.1, 0.08, 0.04), WHITE)
      .add(slab(outline, 0, 0.18, 0.08).scale(0.8, 0.8, 1), finish);
  },
};

export class Pickups {
  private readonly models: { kind: PowerKind; mesh: Mesh; tint: Color }[];

  constructor(
    private readonly builder: SceneBuilder,
    private readonly decals: Decals,
  ) {
    this.models = (Object.keys(MODELS) as PowerKind[]).map((kind) => {
      const colour = POWER_COLOURS[kind];
      const mesh = builder.addMesh(
        MODELS[kind]({ colour, shade: 0.55, glow: 0.7, roughness: 0.6 }),
      );
      mesh.rotation.order = 'ZYX';
      return { kind, mesh, tint: new Color(colour) };
    });
  }

  draw(moment: Moment): void {
    const { state, time } = moment;
    const { pickup } = state;
    const { turn } = this.builder;
    for (const { kind, mesh, tint } of this.models) {
      // Shrunk and not hidden, so that it is ready on the GPU before it is first offered.
      mesh.scale.setScalar(0);
      if (pickup?.kind !== kind) continue;
      const isLeaving = (pickup.goneAt - state.tick) * TICK_SECONDS < LEAVING_SECONDS;
      const level = isLeaving ? 0.45 + 0.55 * moment.pulse(2.5) : 1;
      mesh.scale.setScalar(1.3 * (1 - moment.flash('offer', 0.35)) * (0.6 + 0.4 * level));
      mesh.position.set(pickup.x, pickup.y, 1.05 + 0.12 * Math.sin(time * 3.2));
      mesh.rotation.set(0.95 - 0.45 * turn, 0, 0.5 * Math.sin(time * 2.1) - (turn * TAU) / 4);
      this.decals.ink(tint, 2, level).ring(pickup.x, pickup.y, PICKUP_RADIUS);
      const ripple = (time * 0.9) % 1;
      this.decals
        .ink(tint, 2, 0.5 * (1 - ripple) * level)
        .ring(pickup.x, pickup.y, PICKUP_RADIUS + ripple);
    }
  }
}
