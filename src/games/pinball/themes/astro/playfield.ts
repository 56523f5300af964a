// The playfield's paint, which follows the parts. They add their own on top.
import { DEGREE, distance, TAU, type Point } from '../../../../sim/math';
import { faded, type CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { angleOf, beside, mirrored, points, polar } from '../../../../render/modelling/outlines';
import { partsOf, type PlacedPart } from '../../rules/table/build';
import { corner, pointsOf } from '../../rules/table/outline';
import { toPlan } from '../../rules/table/units';
import { CENTRE } from '../../view/dimensions';
import { courseOf } from '../../view/parts/wall';
import type { SceneBuilder } from '../../view/scene-builder';
import type { Lane } from '../theme';
import { CYAN, INK, ORANGE, PINK, YELLOW } from './palette';
import type { SpaceArt } from './space-art';

/** Each lane's ground and its chevrons. The grounds are light, so that bulbs and shadows show on them. */
const LANES = {
  plain: ['#c08838', INK],
  inlane: ['#84603c', YELLOW],
  outlane: ['#4c1c54', ORANGE],
  orbit: ['#106c94', '#e0fff0'],
  plunger: ['#7c6048', ORANGE],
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
  paintBorders(builder);
  paintWorlds(builder, art);
  for (const part of parts) {
    if (part.kind === 'bumper') paintRipples(painter, part, builder.colourOf(part));
    if (part.kind === 'insert' && part.shape === 'shot')
      paintStreak(painter, part, part.angle * DEGREE, builder.colourOf(part));
  }
  for (const { pivot, side } of table.mainFlippers) {
    const course = pointsOf({ corners: STRIPE, closed: false }, 5);
    painter.at(toPlan(pivot), 0, () => {
      const fading = (colour: string): CanvasGradient =>
        painter.linear({ x: 0, y: 40 }, { x: 0, y: 125 }, colour, faded(colour, 0));
      for (const [index, colour] of [PINK, ORANGE, YELLOW].entries())
        painter
          .line(mirrored(beside(course, index * 8), side))
          .stroke(fading(INK), 8.5)
          .stroke(fading(colour), 5);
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

/** A pale band with a dashed line runs along every wall, to take the light of the bulbs. */
function paintBorders({ playfield: painter, table }: SceneBuilder): void {
  const walls = partsOf(table, 'wall').map((wall) => courseOf(wall, 12));
  for (const [ink, width] of [
    ['#7850c018', 84],
    ['#7850c020', 64],
    ['#38a8e0', 45.6],
    ['#4a348c', 43.6],
    [ORANGE, 17],
    ['#40286c', 14],
  ] as const)
    for (const wall of walls) painter.line(wall).stroke(ink, width);
}

/** Dim planets on their orbits, wherever the playfield is bare. */
function paintWorlds({ playfield: painter, layout }: SceneBuilder, art: SpaceArt): void {
  const worlds: Point[] = [];
  for (let step = 0; step < 200; step++) {
    const at = { x: 440 * ((step * 0.755) % 1) - 230, y: 330 + 600 * ((step * 0.57) % 1) };
    const radius = 34 - step / 10;
    const isApart =
      worlds.every((other) => distance(at, other) > 190) && distance(at, CENTRE) > 150;
    if (!isApart || !layout.isFree(at, radius + 34)) continue;
    painter.circle(CENTRE, distance(at, CENTRE)).stroke(faded(CYAN, 0.4), 1.2, [7, 7]);
    art.planet(painter, at, radius, worlds.push(at) % 2 ? art.ice : art.gas);
    painter.circle(at, radius).fill('#0e2c4850');
  }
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
      faded(colour, 0.3),
      faded(colour, 0),
    );
    painter.polygon(points(-25, 40, -5, -210, 5, -210, 25, 40)).fill(fade);
  });
}

export function paintLane(painter: CanvasPainter, { course, use }: Lane): void {
  const [ground, arrows] = LANES[use];
  const chevrons: [Point, number, number][] = [];
  for (const [step, at] of course.entries()) {
    // It fades into the paint at both ends.
    const strength = Math.min(1, (Math.min(step, course.length - 1 - step) + 0.5) / 5);
    const heading = angleOf(course[step - 1] ?? at, course[step + 1] ?? at);
    painter.circle(at, at.radius + 2).fill(faded(ground, 0.55 * strength ** 2.5));
    if (step % 3 === 2 && (use !== 'plunger' || at.y > 430)) chevrons.push([at, heading, strength]);
  }
  for (const [at, heading, strength] of chevrons)
    painter.at(at, heading, () =>
      painter.line(points(-4, -9, 4, 0, -4, 9)).stroke(faded(arrows, 0.65 * strength), 3),
    );
}
