// A carousel. It turns slowly, and gallops for a while after the shot that it shows.
import { itemAt } from '../../../../../sim/data';
import { TAU } from '../../../../../sim/math';
import { MeshBatch, neon } from '../../../../../render/modelling/mesh-batch';
import { ORIGIN, points, regular } from '../../../../../render/modelling/outlines';
import { block } from '../../../../../render/modelling/shapes';
import { lathe, rod, slab, torus, upright } from '../../../../../render/modelling/solids';
import { LatheGeometry, Vector2 } from 'three';
import type { PartOf } from '../../../rules/table/build';
import type { Moment } from '../../../view/moment';
import type { SceneBuilder } from '../../../view/scene-builder';
import { BRASS, BULB, enamel, GOLD, IVORY, RED, TEAL } from '../palette';
import { bulb, chasingBulbs, groundAt } from './ride';

const RADIUS = 36;
const EAVES = 40;
const HORSES = 6;
const TRACK = 27;
const GORES = 18;
// prettier-ignore
const HORSE = points(-9, 1, -12, -4, -8, -1, -8, -9, -6, -9, -4, -3, 3, -3, 8, -7, 9, -5, 6, -1, 8, 4, 11, 2, 13, 4, 8, 10, 5, 9, 2, 3, -6, 3);
const CANOPY = points(RADIUS + 1, -5, RADIUS + 1.5, 1, 22, 6, 10, 13, 1, 22);
/** In radians a second. */
const SPEED = { idle: 0.45, gallop: 4 };

export function buildCarousel(builder: SceneBuilder, toy: PartOf<'toy'>): void {
  const { fixtures, lighting } = builder;
  const ground = groundAt(builder, toy);
  const paint = enamel(toy.colour ?? RED, 0.25);
  const ivory = { ...IVORY, glow: 0.25 };
  const excited = (moment: Moment): number => moment.made(toy.shows, 2.5) + moment.show.strength;
  const bulbs = chasingBulbs(builder, excited);
  const lamp = lighting.lamp((moment) => 0.7 + excited(moment));
  fixtures.add(lathe([RADIUS, 0, RADIUS, 4, RADIUS - 1, 5, 0, 5], 24), paint, toy, ground);
  fixtures.add(torus(RADIUS, 1.2, 4), BRASS, toy, ground);
  fixtures.add(rod(7, 4, EAVES, 10), neon(BULB, 2, lamp), toy, ground);
  lighting.pool(toy, { colour: BULB, radius: 90, strength: 1.5, lamp });

  const top = new MeshBatch()
    .add(torus(RADIUS + 1.5, 1.1, 1), BRASS)
    .add(rod(0.8, 20, 38, 5), BRASS)
    .add(bulb(2.8), BRASS, ORIGIN, 23)
    .add(upright(slab(points(0, 29, 15, 33.5, 0, 38), -0.4, 0.4)), enamel(TEAL, 0.6));
  const profile = CANOPY.map(({ x, y }) => new Vector2(x, y));
  for (const [gore, at] of regular(ORIGIN, RADIUS + 2.5, GORES).entries()) {
    top.add(
      new LatheGeometry(profile, 2, (gore * TAU) / GORES, TAU / GORES).rotateX(TAU / 4),
      gore % 2 ? ivory : paint,
    );
    top.add(bulb(1.6), itemAt(bulbs, gore % bulbs.length), at, -2.5);
  }
  for (const at of regular(ORIGIN, TRACK, HORSES)) top.add(rod(0.9, 4 - EAVES, 0, 5), BRASS, at);
  const canopy = builder.addMoving(top, toy, ground + EAVES);
  builder.castAtRest(top, canopy);
  const horses = Array.from({ length: HORSES }, (_, horse) => {
    const parts = new MeshBatch()
      .add(upright(slab(HORSE, -2, 2)), { ...ivory, glow: 0.6 }, { x: 0, y: -TRACK })
      .add(block(6, 5, 5), enamel(horse % 2 ? TEAL : GOLD, 0.6), { x: -1, y: -TRACK }, -1);
    return builder.addMoving(parts, toy);
  });

  let galloped = 0;
  builder.animate((moment) => {
    galloped += SPEED.gallop * Math.min(1, excited(moment)) * Math.min(0.1, builder.elapsed);
    const angle = SPEED.idle * moment.time + galloped;
    canopy.rotation.z = angle;
    for (let horse = 0; horse < HORSES; horse++) {
      const { position, rotation } = itemAt(horses, horse);
      rotation.z = angle + TAU / 4 + (horse * TAU) / HORSES;
      position.z = ground + 19 + 3.5 * Math.sin(4 * angle + Math.PI * horse);
    }
  });
}
