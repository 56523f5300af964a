// What never moves on the floor: its pattern, its ice, and the tracks of its obstacles.
import type { Texture } from 'three';
import { around, CanvasPainter, faded } from '../../../../render/modelling/canvas-painter';
import { ORIGIN, points, polar, regular } from '../../../../render/modelling/outlines';
import { distance, TAU, type Point } from '../../../../sim/math';
import { between, seeded } from '../../../../sim/random';
import { FIELD, HALF_HEIGHT, HALF_WIDTH } from '../../rules/board';
import type { BumperPlan, GatePlan, IcePatch, RushBoard } from '../../rules/rush/plan';
import { cog } from './cog';
import { THEME_COLOURS } from './colours';
import { FLOOR_PATTERNS } from './floor-patterns';

const PIXELS_A_METRE = 64;
const GROOVE = '#040308';

/** Paints again beyond each edge, so that whatever leaves by one comes in at the other. */
function wrapping(painter: CanvasPainter, paint: () => void): void {
  for (const x of [-FIELD.width, 0, FIELD.width])
    for (const y of [-FIELD.height, 0, FIELD.height]) painter.at({ x, y }, 0, paint);
}

function paintCracks(painter: CanvasPainter, patch: IcePatch): void {
  const random = seeded(Math.round(patch.radius * 10 + patch.x + 20));
  for (let crack = 0; crack < patch.radius * 5; crack++) {
    let angle = between(random, 0, TAU);
    let at = polar(patch, between(random, 0.2, 1) * patch.radius, between(random, 0, TAU));
    const line = Array.from({ length: 5 }, () => {
      angle += between(random, -0.7, 0.7);
      return (at = polar(at, between(random, 0.2, 0.7), angle));
    });
    painter.line(line).stroke('#80d0ff14', 0.14).stroke('#a0dcff38', 0.02);
  }
  for (const [shift, width] of [
    [-0.5, 0.9],
    [-0.2, 0.25],
    [0.45, 0.5],
  ] as const) {
    const x = patch.x + shift * patch.radius;
    painter.line(points(x - 6, patch.y - 8, x + 6, patch.y + 8)).stroke('#c0e8ff16', width);
  }
}

/** Each layer goes on every patch before the next, so that patches that overlap make one sheet. */
function paintIce(painter: CanvasPainter, ice: readonly IcePatch[]): void {
  const layer = (paint: (patch: IcePatch) => void): void =>
    wrapping(painter, () => ice.forEach(paint));
  const sheet = painter.linear(
    { x: 0, y: HALF_HEIGHT },
    { x: 0, y: -HALF_HEIGHT },
    '#184c80',
    '#12386c',
    '#184c80',
  );
  layer((patch) => painter.circle(patch, patch.radius).fill('#b8e4ff'));
  layer((patch) => painter.circle(patch, patch.radius - 0.06).fill('#28608c'));
  for (let step = 0; step < 8; step++) {
    painter.context.globalAlpha = step < 7 ? 0.3 : 1;
    layer((patch) => painter.circle(patch, patch.radius - 0.1 - step * 0.06).fill(sheet));
  }
  layer((patch) =>
    painter.circle(patch, patch.radius - 0.07).inside(() => paintCracks(painter, patch)),
  );
}

function paintRays(painter: CanvasPainter, centre: Point, radius: number, colour: string): void {
  const ink = painter.radial(
    centre,
    radius,
    faded(colour, 0.4),
    faded(colour, 0.22),
    faded(colour, 0),
  );
  for (let ray = 0; ray < TAU; ray += TAU / 10)
    painter
      .polygon([centre, polar(centre, radius, ray), polar(centre, radius, ray + TAU / 20)])
      .fill(ink);
}

function paintTrack(painter: CanvasPainter, plan: BumperPlan | GatePlan, colour: string): void {
  const { x, y, moves } = plan;
  const groove = (): CanvasPainter =>
    painter
      .stroke(faded(colour, 0.55), 0.42)
      .stroke(GROOVE, 0.32)
      .stroke(faded(colour, 0.45), 0.14, [0.08, 0.14]);
  if (moves?.kind === 'slide') {
    const [byX, byY] = moves.by;
    const ends = points(x - byX, y - byY, x + byX, y + byY);
    painter.line(ends);
    groove();
    for (const end of ends) painter.circle(end, 0.3).fill(GROOVE).stroke(faded(colour, 0.7), 0.07);
  } else if (moves?.kind === 'orbit') {
    const centre = { x: moves.about[0], y: moves.about[1] };
    painter
      .circle(centre, distance(centre, plan))
      .stroke('#00000060', 0.24)
      .stroke(faded(colour, 0.5), 0.05, [0.2, 0.2]);
  } else if ('radius' in plan) paintRays(painter, plan, plan.radius + 2.2, colour);
  else if (moves) {
    const reach = plan.length / 2;
    painter
      .circle(plan, reach + 0.28)
      .fill('#00000058')
      .stroke(faded(colour, 0.6), 0.06);
    painter
      .polygon(cog(plan, reach * 0.5, 12))
      .fill(faded(colour, 0.14))
      .stroke(faded(colour, 0.4), 0.04);
    const arrow = points(-0.2, 0, 0, 0.22 * Math.sign(moves.seconds), 0.2, 0);
    for (const [index, at] of regular(plan, reach * 0.85, 12).entries())
      painter.at(at, (index * TAU) / 12, () =>
        painter.line(arrow).stroke(faded(colour, 0.5), 0.07),
      );
  }
}

export function paintFloor(board: RushBoard, anisotropy: number): Texture {
  const { floor, markings } = THEME_COLOURS[board.theme];
  const painter = new CanvasPainter(
    around(ORIGIN, FIELD.width, FIELD.height),
    PIXELS_A_METRE,
    anisotropy,
  );
  painter.box().fill(painter.linear({ x: -HALF_WIDTH, y: -3 }, { x: HALF_WIDTH, y: 3 }, ...floor));
  FLOOR_PATTERNS[board.theme](painter, markings);
  paintIce(painter, board.ice);
  for (const plan of [...board.bumpers, ...board.gates])
    wrapping(painter, () => paintTrack(painter, plan, markings));
  return painter.texture;
}
