// A Ferris wheel. It makes one turn as the counter that it shows fills, and lights a car for each tenth.
import { MathUtils } from 'three';
import { itemAt } from '../../../../../sim/data';
import { DEGREE, TAU } from '../../../../../sim/math';
import { MeshBatch, type Finish } from '../../../../../render/modelling/mesh-batch';
import { ORIGIN, points, polar, regular, star } from '../../../../../render/modelling/outlines';
import { roundedBlock } from '../../../../../render/modelling/shapes';
import {
  lathe,
  raised,
  rod,
  slab,
  torus,
  upright,
  wire,
} from '../../../../../render/modelling/solids';
import type { PartOf } from '../../../rules/table/build';
import { SIDES } from '../../../rules/table/cabinet';
import type { Moment } from '../../../view/moment';
import type { SceneBuilder } from '../../../view/scene-builder';
import { BRASS, BULB, enamel, GOLD, IVORY, RED, TEAL } from '../palette';
import { bulb, chasingBulbs, groundAt } from './ride';

const RADIUS = 50;
const HUB = RADIUS + 27;
/** From its cars to its rim, which is behind them. */
const HALF_DEPTH = 12;
const CARS = 10;
/** How quickly it catches up with the count, per second, and how fast it idles, in turns a second. */
const CATCH_UP = 5;
const IDLING = 0.04;
const SPIN_SECONDS = 4;

export function buildWheel(builder: SceneBuilder, toy: PartOf<'toy'>): void {
  const { lighting, table } = builder;
  const heading = toy.angle * DEGREE;
  const ground = groundAt(builder, toy);
  const colour = toy.colour ?? RED;
  const counter = table.rules.counters.findIndex(({ id }) => id === toy.shows);
  const goal = table.rules.counters[counter]?.goal;
  /** Null while it has no count to show. */
  const shareOf = ({ state, isTitle }: Moment): number | null =>
    goal && !isTitle ? itemAt(state.counters, counter) / goal : null;
  const sinceWon = (moment: Moment): number =>
    Math.min(moment.since('special'), goal ? moment.since('counterDone', counter) : Infinity);
  const sparkle = (moment: Moment): number =>
    Number(sinceWon(moment) < SPIN_SECONDS) + moment.made(toy.shows, 1);

  buildFrame(builder, toy, ground, enamel(colour, 0.4));
  const rim = builder.addMoving(
    buildRim(colour, chasingBulbs(builder, sparkle)),
    toy,
    ground + HUB,
  );
  rim.rotation.z = heading;
  const glow = lighting.lamp((moment) => 0.6 + sparkle(moment));
  lighting.pool(toy, { colour: BULB, radius: 110, strength: 1.5, lamp: glow });
  lighting.glare(polar(toy, 18, heading - TAU / 4), ground + HUB, {
    colour: BULB,
    radius: 24,
    strength: 2,
    lamp: glow,
  });
  const cars = Array.from({ length: CARS }, (_, car) => {
    const lamp = lighting.lamp((moment) => {
      const share = shareOf(moment);
      if (share === null || sinceWon(moment) < SPIN_SECONDS)
        return 0.15 + moment.chase(car / CARS, 0.6);
      return (car + 1) / CARS <= share ? 1 : 0;
    });
    const joint = builder.addMoving(
      buildCar(itemAt([colour, GOLD, TEAL, GOLD, TEAL], car % 5), lamp),
      toy,
    );
    joint.rotation.z = heading;
    joint.scale.setScalar(1.2);
    return joint;
  });

  let turns = 0;
  builder.animate((moment) => {
    const wanted = shareOf(moment) ?? IDLING * moment.time;
    // Forward by choice, so that it goes on round when the count starts again.
    const gap = MathUtils.euclideanModulo(wanted - turns + 0.25, 1) - 0.25;
    // A picture that stands still, as after a seek, shows the state at once.
    turns += gap * (builder.elapsed > 0 ? 1 - Math.exp(-CATCH_UP * builder.elapsed) : 1);
    const angle = TAU * (turns + 2 * MathUtils.smootherstep(sinceWon(moment), 0, SPIN_SECONDS));
    const rocking = 0.04 + Math.min(0.25, 3 * Math.abs(gap));
    rim.rotation.y = angle;
    for (let car = 0; car < CARS; car++) {
      const { position, rotation } = itemAt(cars, car);
      const around = angle - (car * TAU) / CARS;
      const across = -RADIUS * Math.sin(around);
      position.set(
        toy.x + across * Math.cos(heading),
        toy.y + across * Math.sin(heading),
        ground + HUB - RADIUS * Math.cos(around),
      );
      rotation.y = rocking * Math.sin(4 * moment.time + car);
    }
  });
}

function buildFrame(
  { fixtures }: SceneBuilder,
  toy: PartOf<'toy'>,
  ground: number,
  finish: Finish,
): void {
  const pieces = [roundedBlock(70, 38, 4, 1.5)];
  for (const side of SIDES) {
    const y = side * (HALF_DEPTH + 4);
    for (const x of [-30, 30])
      pieces.push(
        wire(
          [
            { x, y, height: 2 },
            { x: 0, y, height: HUB },
          ],
          2.2,
          3,
        ),
      );
    pieces.push(wire(raised(points(-19, y, 19, y), 30), 1.3, 1));
  }
  for (const piece of pieces) fixtures.add(piece.rotateZ(toy.angle * DEGREE), finish, toy, ground);
}

/** Built flat about its hub, and then stood up. */
function buildRim(colour: string, bulbs: readonly Finish[]): MeshBatch {
  const rim = new MeshBatch();
  const ivory = { ...IVORY, glow: 0.7 };
  const spokes = regular(ORIGIN, RADIUS, 2 * CARS).map(({ x, y }) => ({ x: y, y: x }));
  // The cars hang in front of the spokes, where they can be counted.
  rim
    .add(upright(torus(RADIUS, 2.3, -HALF_DEPTH)), ivory)
    .add(upright(torus(0.62 * RADIUS, 2, -HALF_DEPTH)), enamel(colour, 0.9))
    .add(upright(rod(3, -HALF_DEPTH - 4, HALF_DEPTH + 6)), BRASS);
  for (const [index, end] of spokes.entries()) {
    rim.add(upright(wire(raised([ORIGIN, end], -HALF_DEPTH), index % 2 ? 0.7 : 1.2, 1, 4)), ivory);
    if (index % 2 === 0)
      rim.add(upright(rod(1, -HALF_DEPTH, 0, 4).translate(end.x, end.y, 0)), BRASS);
  }
  for (const [index, { x, y }] of spokes.entries()) {
    const share = index % 2 ? 1 : 0.62;
    rim.add(
      upright(bulb(2.9).translate(share * x, share * y, 3 - HALF_DEPTH)),
      itemAt(bulbs, index % bulbs.length),
    );
  }
  return rim
    .add(upright(slab(star(ORIGIN, 14, 7, 8), HALF_DEPTH + 6, HALF_DEPTH + 8)), enamel(GOLD, 0.6))
    .add(upright(bulb(3.5).translate(0, 0, HALF_DEPTH + 9)), itemAt(bulbs, 0));
}

/** It hangs from its origin. */
function buildCar(colour: string, lamp: number): MeshBatch {
  const car = new MeshBatch()
    .add(lathe([0, -19, 6, -18.5, 9, -15, 9.6, -10.5, 8, -10.5, 0, -14], 10), enamel(colour, 0.35))
    .add(lathe([10, -4.5, 6, -1.2, 0, 1.5], 10), { ...enamel(colour, 3), lamp })
    .add(bulb(4.5), { colour: BULB, shade: 0.15, glow: 70, lamp }, ORIGIN, -8);
  for (const x of [-8, 8]) car.add(rod(0.7, -11, -4, 4), BRASS, { x, y: 0 });
  return car;
}
