import type { BufferGeometry } from 'three';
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
    const { finishes, palette } = builder;
    const { index, length } = part;
    const flipper = itemAt(builder.table.flippers, index);
    const ends = [
      { x: 0, y: 0, radius: BAT.baseRadius },
      { x: length, y: 0, radius: BAT.tipRadius },
    ];
    const stripe = (radius: number, height: number): BufferGeometry =>
      wire(raised(points(0, 0, length - GAUGE_START - 2, 0), height), radius);
    const bat = new MeshBatch()
      .add(slab(wrap(ends, -1.8), 1, HEIGHT, 3.6), finishes.bat)
      .add(slab(wrap(ends), 5, 15, 1.6), finishes.batRubber)
      .add(stripe(1.5, HEIGHT - 0.6), finishes.black, { x: GAUGE_START, y: 0 });
    const shell = new MeshBatch().add(slab(wrap(ends, -1.4), 14, HEIGHT + 0.3, 2), {
      colour: palette.alarm,
      shade: 0.5,
      glow: 1.2,
    });
    const gauge = new MeshBatch().add(stripe(1.9, HEIGHT - 0.6), {
      colour: builder.colourOf(part),
      shade: 0.5,
      glow: 1.2,
    });
    const body = builder.addMoving(bat, part);
    const heat = builder.addMoving(shell, part);
    const charge = builder.addMoving(gauge, part);
    const shadow = builder.shadows.add(new ShadowCaster(BAT.baseRadius, length, BAT.tipRadius));
    Object.assign(shadow, { x: part.x, y: part.y, height: HEIGHT / 2 });
    nut(builder, part, HEIGHT);

    builder.animate(({ frame: { before, now, blend } }) => {
      const from = flipperAngle(before, flipper);
      const angle = lerp(from, flipperAngle(now, flipper), blend);
      body.rotation.z = heat.rotation.z = charge.rotation.z = shadow.angle = angle;
      // A weak flip turns the bat red. It stays so through a run of them, and does not flash.
      heat.scale.setScalar(Math.sign(weaknessOf(now, index)));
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
