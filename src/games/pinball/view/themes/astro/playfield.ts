// The playfield's paint, which follows the parts. They add their own on top.
import { itemAt } from '../../../../../sim/data';
import { DEGREE, TAU, type Point } from '../../../../../sim/math';
import { faded, type CanvasPainter } from '../../../../../render/modelling/canvas-painter';
import { angleOf, beside, mirrored, points, polar } from '../../../../../render/modelling/outlines';
import type { PlacedPart } from '../../../rules/table/build';
import { corner, pointsOf } from '../../../rules/table/outline';
import { toPlan } from '../../../rules/table/units';
import { CENTRE } from '../../dimensions';
import type { SceneBuilder } from '../../scene-builder';
import type { Lane } from '../theme';
import { CYAN, INK, ORANGE, PALE, PINK, YELLOW } from './palette';
import type { SpaceArt } from './space-art';

/** Each lane's ground and its chevrons. The grounds are light, so that bulbs and shadows show on them. */
const LANES = {
  plain: ['#8a6a48', YELLOW],
  inlane: ['#3c88b8', PALE],
  outlane: ['#9c3068', ORANGE],
  orbit: ['#4058c0', CYAN],
  plunger: ['#8a6840', ''],
} as const;
/** From a main flipper's pivot, on the right. */
const STRIPE = [corner(-74, -100), corner(-68, -20, 160), corner(4, 70, 160), corner(46, 200)];

export function paintPlayfield(
  builder: SceneBuilder,
  parts: readonly PlacedPart[],
  art: SpaceArt,
): void {
  const { playfield: painter, table } = builder;
  painter.image(art.nebula).box().fill('#0e2c4898');
  painter.box().fill(painter.linear({ x: 0, y: 60 }, { x: 0, y: 340 }, '#1c4462ee', '#1c446200'));
  art.stars(painter, 1100);
  const medallion = parts.find((part) => part.kind === 'toy' && part.model === 'medallion');
  paintRays(painter, medallion?.kind === 'toy' ? medallion : CENTRE);
  for (const part of parts) {
    if (part.kind === 'bumper') paintRipples(painter, part, builder.colourOf(part));
    if (part.kind === 'insert' && part.shape === 'shot')
      paintStreak(painter, part, part.angle * DEGREE, builder.colourOf(part));
  }
  for (const { pivot, side } of table.mainFlippers) {
    const course = pointsOf({ corners: STRIPE, closed: false }, 5);
    painter.at(toPlan(pivot), 0, () => {
      for (const [index, colour] of [PINK, ORANGE, YELLOW].entries())
        painter
          .line(mirrored(beside(course, index * 8), side))
          .stroke(INK, 8.5)
          .stroke(colour, 5);
    });
  }
}

function paintRays(painter: CanvasPainter, centre: Point): void {
  const fade = painter.radial(centre, 300, '#6fbcff50', '#6fbcff24', '#6f9cff00');
  for (let angle = 0; angle < TAU; angle += TAU / 36)
    painter
      .polygon([centre, polar(centre, 300, angle), polar(centre, 300, angle + 0.06)])
      .fill(fade);
}

function paintRipples(
  painter: CanvasPainter,
  bumper: Point & { radius: number },
  colour: string,
): void {
  painter.glow(bumper, bumper.radius + 75, colour, 0.4);
  for (let ring = 1; ring < 4; ring++)
    painter.circle(bumper, bumper.radius + 10 + 11 * ring).stroke(faded(colour, 0.6 / ring), 1.5);
}

/** The way to a shot, like a comet's tail. */
function paintStreak(painter: CanvasPainter, at: Point, angle: number, colour: string): void {
  painter.at(at, angle, () => {
    const fade = painter.linear(
      { x: 0, y: 0 },
      { x: 0, y: -210 },
      faded(colour, 0.45),
      faded(colour, 0),
    );
    painter.polygon(points(-25, 40, -5, -210, 5, -210, 25, 40)).fill(fade);
  });
}

export function paintLane(painter: CanvasPainter, { course, use }: Lane): void {
  const [ground, arrows] = LANES[use];
  // Several thin coats, so that it fades into the paint at its ends.
  for (const width of [66, 58, 50, 42])
    painter.line(course).stroke(faded(ground, use === 'plunger' ? Number(width < 45) : 0.4), width);
  for (let step = 2; step < course.length - 1; step += use === 'orbit' ? 4 : 3) {
    const at = itemAt(course, step);
    painter.at(at, angleOf(itemAt(course, step - 1), itemAt(course, step + 1)), () =>
      painter.line(points(-4, -9, 4, 0, -4, 9)).stroke(faded(arrows, 0.5), 3),
    );
  }
}
