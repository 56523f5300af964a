// A coloured ball in a lane of its own, and the bell that it rings at the far end.
import { itemAt } from '../../../../sim/data';
import { distance, lerp } from '../../../../sim/math';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { angleOf, points, polar } from '../../../../render/modelling/outlines';
import { ellipsoid } from '../../../../render/modelling/shapes';
import { lathe, rod } from '../../../../render/modelling/solids';
import { laneOf } from '../../rules/parts/captive';
import { BALL_RADIUS, WALL_RADIUS } from '../../rules/table/cabinet';
import { lineOf } from '../../rules/table/fields';
import { pointsOf } from '../../rules/table/outline';
import { rail } from '../fittings';
import { ShadowCaster } from '../light/moving-shadows';
import { arrowsTo, type PartView } from './part-view';

/** It hangs from its top. */
const BELL = [12, -20, 11, -17.5, 8, -13, 6.8, -5, 4, -1, 0, 0];
const BELL_HEIGHT = 46;

export const CAPTIVE: PartView<'captive'> = {
  footprints(part) {
    const { from, to } = lineOf(part);
    return [
      { role: 'barrier', line: pointsOf(laneOf(part), 8), radius: WALL_RADIUS },
      { role: 'opening', line: [from, to], radius: BALL_RADIUS + 2 },
    ];
  },
  inserts: (part) => arrowsTo(lineOf(part).from, angleOf(lineOf(part).from, lineOf(part).to)),
  build(builder, part) {
    const { playfield, fixtures, finishes, lighting, palette } = builder;
    const { from, to } = lineOf(part);
    const heading = angleOf(from, to);
    const colour = builder.colourOf(part);
    playfield.line([from, to]).stroke(palette.ink, 30).stroke(palette.pale, 25);
    playfield.at(from, heading, () => {
      for (let x = 20; x < distance(from, to); x += 12)
        playfield.line(points(x, -8, x + 5, 0, x, 8)).stroke(colour, 3.5);
    });
    rail(builder, pointsOf(laneOf(part), 6), finishes.steel);
    const target = polar(to, BALL_RADIUS + WALL_RADIUS, heading);
    fixtures.add(rod(WALL_RADIUS, 0, BELL_HEIGHT - 4), finishes.chrome, target);
    const lamp = lighting.lamp((moment) => 0.2 + 2 * moment.made(part.id, 0.6));
    lighting.pool(to, { colour: palette.bulb, radius: 80, strength: 4, lamp });
    const brass = { ...finishes.brass, metalness: 0.7, glow: 0.8, lamp };
    const bell = builder.addMoving(new MeshBatch().add(lathe(BELL), brass), target, BELL_HEIGHT);
    // Never chrome, so that it is not taken for the ball in play.
    const enamel = { colour, roughness: 0.08, glow: 0.15 };
    const ball = builder.addMoving(
      new MeshBatch().add(ellipsoid(BALL_RADIUS, BALL_RADIUS, BALL_RADIUS, 24), enamel),
      from,
      BALL_RADIUS,
    );
    const shadow = builder.shadows.add(new ShadowCaster(BALL_RADIUS));
    shadow.height = BALL_RADIUS;
    builder.animate((moment) => {
      const { before, now, blend } = moment.frame;
      const was = itemAt(before.captives, part.index).travel;
      const travel = 1000 * lerp(was, itemAt(now.captives, part.index).travel, blend);
      ball.position.x = shadow.x = from.x + travel * Math.cos(heading);
      ball.position.y = shadow.y = from.y + travel * Math.sin(heading);
      bell.rotation.y = 0.5 * moment.wobble('captive', 1.2, 4, part.index);
    });
  },
};
