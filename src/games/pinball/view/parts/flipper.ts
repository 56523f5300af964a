import { itemAt } from '../../../../sim/data';
import { lerp } from '../../../../sim/math';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { points, polar, wrap } from '../../../../render/modelling/outlines';
import { raised, slab, wire } from '../../../../render/modelling/solids';
import { BAT, flipperAngle, recoveryOf, weaknessOf } from '../../rules/parts/flipper';
import { nut } from '../fittings';
import { ShadowCaster } from '../light/moving-shadows';
import type { PartView } from './part-view';

const HEIGHT = 21;
const GAUGE_START = 10;

export const FLIPPER: PartView<'flipper'> = {
  footprints(part, { flippers }) {
    const { side, restLift } = itemAt(flippers, part.index);
    const tip = polar(part, part.length, side < 0 ? restLift : Math.PI - restLift);
    return [
      { role: 'barrier', line: [part], radius: BAT.baseRadius - 1 },
      { role: 'solid', line: [part, tip], radius: BAT.tipRadius + 2 },
    ];
  },
  build(builder, part) {
    const { lighting, finishes, palette } = builder;
    const { index, length } = part;
    const flipper = itemAt(builder.table.flippers, index);
    const ends = [
      { x: 0, y: 0, radius: BAT.baseRadius },
      { x: length, y: 0, radius: BAT.tipRadius },
    ];
    // A weak flip turns the whole bat red hot.
    const weakness = lighting.lamp(({ state }) => Math.sqrt(weaknessOf(state, index)));
    const stripe = (radius: number, height: number): ReturnType<typeof wire> =>
      wire(raised(points(0, 0, length - GAUGE_START - 2, 0), height), radius);
    const bat = new MeshBatch()
      .add(slab(wrap(ends, -1.8), 1, HEIGHT, 3.6), finishes.bat)
      .add(slab(wrap(ends), 5, 15, 1.6), { ...finishes.batRubber, glow: 6, lamp: weakness })
      .add(stripe(1.5, HEIGHT - 0.6), finishes.black, { x: GAUGE_START, y: 0 });
    const heat = new MeshBatch().add(slab(wrap(ends, -1.4), 15, HEIGHT + 0.4, 2), {
      colour: palette.alarm,
      glow: 2.2,
      lamp: weakness,
    });
    const gauge = new MeshBatch().add(stripe(1.9, HEIGHT - 0.6), {
      colour: builder.colourOf(part),
      shade: 0.5,
      glow: 1.2,
    });
    const joints = [builder.addMoving(bat, part), builder.addMoving(heat, part, 0, 'light')];
    const charge = builder.addMoving(gauge, part);
    const shadow = builder.shadows.add(new ShadowCaster(BAT.baseRadius, length, BAT.tipRadius));
    Object.assign(shadow, { x: part.x, y: part.y, height: HEIGHT / 2 });
    nut(builder, part, HEIGHT);
    lighting.pool(part, { colour: palette.alarm, radius: 90, strength: 3, lamp: weakness });

    builder.animate(({ frame: { before, now, blend } }) => {
      const from = flipperAngle(before, flipper);
      const angle = lerp(from, flipperAngle(now, flipper), blend);
      itemAt(joints, 0).rotation.z =
        itemAt(joints, 1).rotation.z =
        charge.rotation.z =
        shadow.angle =
          angle;
      // The stripe empties at each flip, and is full again when the next would be at full strength.
      charge.position.set(
        part.x + GAUGE_START * Math.cos(angle),
        part.y + GAUGE_START * Math.sin(angle),
        0,
      );
      charge.scale.x = 1.001 - recoveryOf(now, index);
    });
  },
};
