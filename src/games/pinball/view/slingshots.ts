import type { Mesh } from 'three';
import { itemAt } from '../../../sim/data';
import { direction, distance, type Point } from '../../../sim/math';
import { closed, wrap } from '../../../render/modelling/outlines';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { raised, wire } from '../../../render/modelling/solids';
import { SIDES, SLINGSHOT_RADIUS, SLINGSHOTS } from '../rules/table/layout';
import { nut, plastic, PLASTIC_THICKNESS, post, subdivided } from './fittings';
import { ORANGE, RUBBER } from './palette';
import type { SceneBuilder } from './scene-builder';

const COVER_HEIGHT = 23;
const BAND = { radius: 3, height: 11, throw: 13 };

export function buildSlingshots(builder: SceneBuilder): void {
  const { prints, art, lighting } = builder;
  for (const [index, { top, heel, toe }] of SLINGSHOTS.entries()) {
    const side = itemAt(SIDES, index);
    const corners = side < 0 ? [top, heel, toe] : [top, toe, heel];
    const posts = corners.map((corner) => ({ ...corner, radius: SLINGSHOT_RADIUS }));
    const centre = { x: (top.x + heel.x + toe.x) / 3, y: (top.y + heel.y + toe.y) / 3 };
    const lamp = lighting.lamp((moment) => 0.7 + 2 * moment.flash('slingshot', 0.3, index));

    for (const corner of corners) {
      post(builder, corner, ORANGE, COVER_HEIGHT);
      nut(builder, corner, COVER_HEIGHT + PLASTIC_THICKNESS);
    }
    plastic(builder, {
      outline: wrap(posts, 2),
      height: COVER_HEIGHT,
      border: ORANGE,
      lamp,
      bulbs: [0.27, -0.27].map((way) => ({
        x: centre.x + way * (top.x - toe.x),
        y: centre.y + way * (top.y - toe.y),
      })),
      paint: () => {
        prints.fill('#34188a').glow(top, 70, '#c01870', 0.9).glow(toe, 50, '#d05010', 0.9);
        art.planet(
          prints,
          { x: centre.x + side, y: centre.y - 4 },
          12,
          side < 0 ? art.ice : art.gas,
        );
      },
    });

    const course = subdivided(closed(wrap(posts, -BAND.radius)), 4);
    const rubber = wire(raised(course, BAND.height), BAND.radius, course.length);
    const flex = flexible(builder.addMesh(new MeshBatch().add(rubber, RUBBER)), top, toe, side);
    builder.animate((moment) => flex(BAND.throw * moment.wobble('slingshot', 0.4, 9, index)));
  }
}

/** Returns a function that bends the stretch of rubber between two posts out by so much. */
function flexible(
  { geometry }: Mesh,
  top: Point,
  toe: Point,
  side: number,
): (bulge: number) => void {
  const position = geometry.getAttribute('position');
  const rest = position.clone();
  const face = direction(top, toe);
  const outward = { x: side * face.y, y: -side * face.x };
  const weights = Array.from({ length: rest.count }, (_, vertex) => {
    const x = rest.getX(vertex) - top.x;
    const y = rest.getY(vertex) - top.y;
    const share = (x * face.x + y * face.y) / distance(top, toe);
    const isOnFace = x * outward.x + y * outward.y > 0.5;
    return isOnFace ? Math.max(0, 1 - Math.abs(2 * share - 1)) : 0;
  });
  let shown = 0;
  return (bulge) => {
    if (bulge === shown) return;
    shown = bulge;
    for (let vertex = 0; vertex < weights.length; vertex++) {
      const push = itemAt(weights, vertex) * bulge;
      position.setXY(
        vertex,
        rest.getX(vertex) + outward.x * push,
        rest.getY(vertex) + outward.y * push,
      );
    }
    position.needsUpdate = true;
  };
}
