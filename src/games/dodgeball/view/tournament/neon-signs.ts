// The neon round the rooftop, on boards that share one painting.
import { PlaneGeometry } from 'three';
import { around, CanvasPainter, type Area } from '../../../../render/modelling/canvas-painter';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { ORIGIN } from '../../../../render/modelling/outlines';
import { block } from '../../../../render/modelling/shapes';
import { upright } from '../../../../render/modelling/solids';
import type { Point } from '../../../../sim/math';
import type { Match } from '../../rules/tournament/plan';
import { DARK_STEEL, matt } from '../palette';
import type { MatchBuilder } from './builder';
import { NEIGHBOUR } from './roof-props';
import { championOf, mixed, paintFitted, teamsOf } from './teams';

export function buildNeonSigns(builder: MatchBuilder, match: Match): void {
  const { fixtures, lighting } = builder;
  const painter = new CanvasPainter(around(ORIGIN, 8, 5), 80, builder.quality.anisotropy);
  const faces = new MeshBatch();
  const addSign = (area: Area, colour: string, at: Point, z: number, lines: string[]): void => {
    const { left, bottom, width, height } = area;
    const centre = { x: left + width / 2, y: bottom + height / 2 };
    const [tube, step] = [mixed(colour, '#ffffff', 0.3), (height - 0.5) / lines.length];
    painter.box(area).fill('#08060f');
    painter.blurred(colour, 0.2, () => {
      painter.box(around(centre, width - 0.25, height - 0.25), 0.2).stroke(colour, 0.05);
      for (const [index, words] of lines.entries()) {
        const y = centre.y + ((lines.length - 1) / 2 - index) * step;
        paintFitted(painter, words, { x: centre.x, y }, step * 0.8, width - 0.5, tube);
      }
    });
    const face = upright(painter.stretch(new PlaneGeometry(width, height), area));
    faces.add(face, { ...matt('#ffffff'), glow: 1.9 }, at, z);
    fixtures.add(
      block(width + 0.1, 0.2, height + 0.1),
      DARK_STEEL,
      { x: at.x, y: at.y + 0.12 },
      z - height / 2 - 0.05,
    );
    lighting.pool(at, { colour, radius: 4.5, strength: 0.7 });
  };
  const hotel = { x: NEIGHBOUR.right + 0.6, y: NEIGHBOUR.front };
  addSign({ left: -4, bottom: -2, width: 1.1, height: 3.7 }, '#ff3c8c', hotel, 5.2, [...'HOTEL']);
  const bill = championOf(match)?.toUpperCase().split(' ') ?? ['NOODLES', 'ALL NIGHT'];
  const colour = championOf(match) ? teamsOf(match)[1].light : '#28e0d0';
  const far = { x: 4.9, y: 17 };
  addSign({ left: -2, bottom: -2, width: 3.4, height: 1.5 }, colour, far, 0.3, bill);
  for (const side of [-1, 1])
    fixtures.add(block(0.1, 0.1, 9), DARK_STEEL, { x: far.x + side * 1.3, y: far.y + 0.3 }, -9);
  builder.scene.add(faces.mesh(builder.lit(painter.texture)));
}
