import { ShapeUtils } from 'three';
import { itemAt } from '../../../../sim/data';
import { distance, type Point } from '../../../../sim/math';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { angleOf, closed, points, wrap } from '../../../../render/modelling/outlines';
import { raised, wire } from '../../../../render/modelling/solids';
import { BAND_RADIUS } from '../../rules/table/cabinet';
import { centreOf, middleOf } from '../../rules/table/units';
import { nut, plastic, post } from '../fittings';
import type { SceneBuilder } from '../scene-builder';
import type { PartView } from './part-view';
import { band, BAND, postsOf } from './rubber';

const TOP = 26;
/** How far its rubber is thrown out. */
const THROW = 13;

export const SLINGSHOT: PartView<'slingshot'> = {
  footprints(part) {
    const posts = postsOf(part);
    // The spokes keep lamps and paint out from under its plastic.
    return [
      {
        role: 'solid',
        line: [...closed(posts), ...posts.flatMap((at) => [centreOf(posts), at])],
        radius: BAND_RADIUS,
      },
    ];
  },
  build(builder, part, theme) {
    const { lighting } = builder;
    // Anticlockwise, with the face that kicks from the last to the first.
    const posts = postsOf(part);
    posts.push(...posts.splice(0, 1));
    if (ShapeUtils.area(posts) < 0) posts.reverse();
    const centre = centreOf(posts);
    const colour = builder.colourOf(part);
    const lamp = lighting.lamp((moment) => 0.55 + 1.6 * moment.made(part.id, 0.3));
    for (const at of posts) {
      post(builder, at, builder.palette.action, TOP - 3);
      nut(builder, at, TOP);
    }
    const perimeter = posts.reduce(
      (sum, at, index) => sum + distance(at, posts.at(index - 1) as Point),
      0,
    );
    const spaces = [{ ...centre, radius: (2 * ShapeUtils.area(posts)) / perimeter + 2 }];
    plastic(
      builder,
      theme,
      { outline: wrap(posts, 2), use: 'slingshot', colour, spaces },
      TOP,
      lamp,
    );
    for (const at of [itemAt(posts, 0), posts.at(-1) as Point])
      lighting.bulb(middleOf({ from: centre, to: at }), 1.3);
    lighting.pool(centre, {
      colour,
      radius: 110,
      strength: 5,
      lamp: lighting.lamp((moment) => moment.made(part.id, 0.3)),
    });

    const course = wrap(posts, -BAND.thickness);
    builder.fixtures.add(band(builder, course), builder.finishes.rubber);
    buildFace(builder, course.at(-1) as Point, itemAt(course, 0), part.index);
  },
};

/** Two straight halves, which the kicker pushes out at the middle. */
function buildFace(builder: SceneBuilder, from: Point, to: Point, index: number): void {
  const half = distance(from, to) / 2;
  const heading = angleOf(from, to);
  for (const [end, angle, turn] of [
    [from, heading, -1],
    [to, heading + Math.PI, 1],
  ] as const) {
    const rubber = new MeshBatch().add(
      wire(raised(points(0, 0, half, 0), BAND.height), BAND.thickness, 6),
      builder.finishes.rubber,
    );
    const joint = builder.addMoving(rubber, end);
    joint.rotation.z = angle;
    builder.castAtRest(rubber, joint);
    builder.animate((moment) => {
      const slope = (THROW * moment.wobble('slingshot', 0.4, 9, index)) / half;
      joint.rotation.z = angle + turn * Math.atan(slope);
      joint.scale.x = Math.sqrt(1 + slope * slope);
    });
  }
}
