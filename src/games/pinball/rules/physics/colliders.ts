// Everything fixed that the ball can hit, built from the layout.
import type { Point } from '../../../../sim/math';
import * as layout from '../table/layout';
import { piecesOf, type Outline } from '../table/outline';
import { metres, toField } from '../table/units';
import { Arc, Round, Straight, type Shape } from './shapes';
import type { SurfaceName } from './surfaces';

export type PartKind =
  | 'wall'
  | 'inlaneGuide'
  | 'gate'
  | 'plunger'
  | 'bumper'
  | 'slingshot'
  | 'dropTarget'
  | 'standup'
  | 'flipper'
  | 'ball'
  | 'heldBall';

/** What the rules are told was hit. */
export interface Part {
  kind: PartKind;
  index: number;
  surface: SurfaceName;
}

export interface Collider {
  shape: Shape;
  part: Part;
}

function shapesOf({ corners, closed }: Outline, radius: number): Shape[] {
  const thickness = metres(radius);
  const pieces = piecesOf({
    closed,
    corners: corners.map((each) => ({ ...toField(each), rounding: metres(each.rounding) })),
  });
  return pieces.flatMap((piece, index) => {
    const next = pieces[index + 1] ?? (closed ? pieces[0] : undefined);
    const shapes: Shape[] = [
      piece.centre
        ? new Arc(piece, piece.centre, thickness)
        : new Straight(piece.from, piece.to, thickness),
      new Round(piece.to, thickness, piece.exit, next?.entry),
    ];
    if (index === 0 && !closed) shapes.push(new Round(piece.from, thickness, null, piece.entry));
    return shapes;
  });
}

function through(...points: Point[]): Outline {
  return { corners: points.map(({ x, y }) => ({ x, y, rounding: 0 })), closed: false };
}

function straight({ from, to }: layout.Line, radius: number, oneWay = false): Shape {
  return new Straight(toField(from), toField(to), metres(radius), oneWay);
}

function round(circle: layout.Circle): Shape {
  return new Round(toField(circle), metres(circle.radius));
}

function part(shapes: Shape[], kind: PartKind, surface: SurfaceName, index = 0): Collider[] {
  return shapes.map((shape) => ({ shape, part: { kind, index, surface } }));
}

function walls(
  outlines: readonly Outline[],
  surface: SurfaceName,
  kind: PartKind = 'wall',
): Collider[] {
  const shapes = outlines.flatMap((outline) => shapesOf(outline, layout.WALL_RADIUS));
  return part(shapes, kind, surface);
}

function targets(lines: readonly layout.Line[], kind: PartKind): Collider[] {
  return lines.flatMap(({ from, to }, index) =>
    part(shapesOf(through(from, to), layout.TARGET_RADIUS), kind, 'steel', index),
  );
}

function slingshots(): Collider[] {
  return layout.SLINGSHOTS.flatMap(({ top, heel, toe }, index) => {
    const band = shapesOf({ ...through(top, toe, heel), closed: true }, layout.SLINGSHOT_RADIUS);
    return [
      ...part(band.slice(0, 1), 'slingshot', 'slingshot', index),
      ...part(band.slice(1), 'wall', 'rubber'),
    ];
  });
}

const plungerTip: layout.Line = {
  from: { x: layout.PLUNGER.laneWallX, y: layout.PLUNGER.tipY },
  to: { x: layout.HALF_WIDTH, y: layout.PLUNGER.tipY },
};

export const COLLIDERS: readonly Collider[] = [
  ...walls([layout.OUTER_WALL, layout.LANE_WALL, layout.LEFT_ISLAND, layout.RIGHT_ISLAND], 'steel'),
  ...walls(layout.LANE_GUIDES, 'steel'),
  ...walls(layout.INLANE_GUIDES, 'steel', 'inlaneGuide'),
  ...walls([...layout.APRON_EDGES, layout.EXIT_PAD], 'felt'),
  ...part(layout.POSTS.map(round), 'wall', 'rubber'),
  ...part([straight(plungerTip, 0)], 'plunger', 'plunger'),
  ...layout.GATES.flatMap((gate) =>
    part([straight(gate, layout.WALL_RADIUS, true)], 'gate', 'gate'),
  ),
  ...layout.BUMPERS.flatMap((bumper, index) => part([round(bumper)], 'bumper', 'bumper', index)),
  ...part([round({ ...layout.SAUCER, radius: layout.BALL_RADIUS })], 'heldBall', 'gate'),
  ...slingshots(),
  ...targets(layout.DROP_TARGETS, 'dropTarget'),
  ...targets(layout.STANDUP_TARGETS, 'standup'),
];
