import { lerp, TAU } from '../../../../sim/math';
import { ORIGIN, polar } from '../../../../render/modelling/outlines';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { rod, lathe, wire } from '../../../../render/modelling/solids';
import { isReadyToLaunch } from '../../rules/state';
import { BALL_RADIUS, PLUNGER } from '../../rules/table/cabinet';
import { buildLens } from '../lens';
import type { SceneBuilder } from '../scene-builder';

/** The spring's fixed end, and the collar behind the tip that it presses on. */
const SPRING = { baseY: 40, collar: 14, radius: 7.5, coils: 9 };
const REST_LENGTH = PLUNGER.tipY - SPRING.collar - SPRING.baseY;
const POINTS_PER_COIL = 8;
const ARROWS = 10;

export function buildPlunger(builder: SceneBuilder): void {
  const { chrome, brass, batRubber } = builder.finishes;
  buildArrows(builder);
  // Both are built along z, and then laid down to point up the table.
  const shaft = new MeshBatch()
    .add(rod(3, -170, -10), chrome)
    .add(lathe([0, -14, 10, -14, 10, -11.5, 0, -11.5]), chrome)
    .add(lathe([6.5, -12, 7.5, -4, 6, -1, 0, 0]), batRubber);
  const coil = Array.from({ length: SPRING.coils * POINTS_PER_COIL + 1 }, (_, step) => ({
    ...polar(ORIGIN, SPRING.radius, (step * TAU) / POINTS_PER_COIL),
    height: (step / POINTS_PER_COIL / SPRING.coils) * REST_LENGTH,
  }));
  const tip = builder.addMoving(shaft, { x: PLUNGER.x, y: PLUNGER.tipY }, BALL_RADIUS);
  const spring = builder.addMoving(
    new MeshBatch().add(wire(coil, 1.2), brass),
    { x: PLUNGER.x, y: SPRING.baseY },
    BALL_RADIUS,
  );
  tip.rotation.x = spring.rotation.x = -TAU / 4;
  builder.lighting.bulb({ x: PLUNGER.x, y: 125 }, 0.3);

  builder.animate((moment) => {
    const { before, now, blend } = moment.frame;
    const drawn = lerp(before.plunger.pull, now.plunger.pull, blend) * PLUNGER.travel;
    const shift = 7 * moment.wobble('launch', 0.35, 11) - drawn;
    tip.position.y = PLUNGER.tipY + shift;
    spring.scale.z = 1 + shift / REST_LENGTH;
  });
}

/** Arrows up the lane, which fill as the plunger is drawn. The one for the skill shot blinks. */
function buildArrows(builder: SceneBuilder): void {
  const { go, prize, action } = builder.palette;
  for (let index = 0; index < ARROWS; index++) {
    const place = index / ARROWS;
    const colour = place < 0.35 ? go : place < 0.7 ? prize : action;
    buildLens(
      builder,
      { x: PLUNGER.x, y: 172 + index * 25, shape: 'chevron', size: 10.5, colour },
      (moment) => {
        const { pull } = moment.state.plunger;
        if (pull > 0 && pull > place) return 1.2;
        if (Math.ceil((moment.objective?.pull ?? 0) * ARROWS) === index + 1) return moment.blink;
        if (pull > 0) return 0;
        return (
          (isReadyToLaunch(moment.state) ? 0.9 * moment.chase(place * 0.7, 0.9) : 0) +
          moment.flash('launch', 0.6)
        );
      },
    );
  }
}
