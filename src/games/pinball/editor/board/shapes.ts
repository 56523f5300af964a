// What each part takes up, as thick lines: to pick it by, and to outline it.
import { DEGREE, type Point } from '../../../../sim/math';
import { gapTo } from '../../../../sim/shapes';
import { closed, encloses, polar } from '../../../../render/modelling/outlines';
import { BUTTON_RADIUS } from '../../rules/parts/button';
import { tipOf } from '../../rules/parts/diverter';
import { BAT, sideOf } from '../../rules/parts/flipper';
import { controlsOf } from '../../rules/parts/ramp';
import { SAUCER_RADIUS } from '../../rules/parts/saucer';
import { BAND_RADIUS, WALL_RADIUS } from '../../rules/table/cabinet';
import { pointOf } from '../../rules/table/fields';
import { outlineOf, pointsOf } from '../../rules/table/outline';
import { smoothPath } from '../../rules/table/ramp-path';
import type { Part } from '../../rules/table/schema';
import { placesOf } from '../model/geometry';
import { withDefaults, type PartSource } from '../model/source';
import type { BoardCamera, Place } from './camera';

export interface Stroke {
  points: readonly Place[];
  radius: number;
  isFilled?: boolean;
}

const ARC_SPACING = 10;
const RADII = { ramp: 19, captive: 20, target: 4, wire: 3, toy: 22, kickback: 14 };
/** About how wide a letter is, as a share of its size. */
const LETTER_WIDTH = 0.8;

function strokesOfPart(part: Part): Stroke[] {
  switch (part.kind) {
    case 'wall': {
      const outline = outlineOf(part);
      const points = pointsOf(outline, ARC_SPACING);
      return [
        {
          points: outline.closed ? closed(points) : points,
          radius: WALL_RADIUS,
        },
      ];
    }
    case 'rubber':
    case 'slingshot':
      return [
        {
          points: closed(part.points.map(pointOf)),
          radius: BAND_RADIUS,
          isFilled: true,
        },
      ];
    case 'ramp':
      return [{ points: smoothPath(controlsOf(part)), radius: RADII.ramp }];
    case 'orbit':
      return [part.points, part.exit].map((line) => ({
        points: line.map(pointOf),
        radius: RADII.wire,
      }));
    case 'captive':
      return [{ points: part.points.map(pointOf), radius: RADII.captive }];
    case 'drop-target':
    case 'standup':
    case 'gate':
    case 'spinner':
    case 'rollover':
      return [{ points: part.points.map(pointOf), radius: RADII.target }];
    case 'flipper': {
      const rest = part.rest * DEGREE;
      const tip = polar(part, part.length, sideOf(part) === 'left' ? rest : Math.PI - rest);
      return [{ points: [part, tip], radius: BAT.baseRadius }];
    }
    case 'diverter':
      return [0, 1].map((share) => ({ points: [part, tipOf(part, share)], radius: RADII.target }));
    case 'text': {
      const half = (Math.max(0, (part.text?.length ?? 8) * LETTER_WIDTH - 1) * part.size) / 2;
      return [
        {
          points: [-half, half].map((way) => polar(part, way, part.angle * DEGREE)),
          radius: 0.6 * part.size,
        },
      ];
    }
    case 'insert':
      return [{ points: [part], radius: part.size + 1 }];
    case 'saucer':
      return [{ points: [part], radius: SAUCER_RADIUS + 3 }];
    case 'button':
      return [{ points: [part], radius: BUTTON_RADIUS }];
    case 'toy':
    case 'kickback':
      return [{ points: [part], radius: RADII[part.kind] }];
    default:
      return [{ points: [part], radius: part.radius }];
  }
}

const strokes = new WeakMap<PartSource, Stroke[]>();

export function strokesOf(part: PartSource): Stroke[] {
  const known = strokes.get(part) ?? strokesOfPart(withDefaults(part));
  strokes.set(part, known);
  return known;
}

/** As `placesOf`, but each at the height where it is seen. */
export function gripsOf(part: PartSource): Place[] {
  return part.kind === 'ramp' && part.points ? controlsOf({ points: part.points }) : placesOf(part);
}

/** A filled stroke is solid all through. */
function gapToStroke(stroke: Stroke, at: Point): number {
  return stroke.isFilled && encloses(stroke.points, at) ? -stroke.radius : gapTo(stroke, at);
}

/** The indices of the parts within `slack` pixels of a point of the board. A small one comes before a large one over it. */
export function partsAt(
  parts: readonly PartSource[],
  camera: BoardCamera,
  at: Point,
  slack: number,
): number[] {
  const place = camera.toTable(at);
  const { scale } = camera.toBoard(place);
  // What is raised is picked where it is seen.
  const asSeen = (point: Place): Point =>
    point.height ? camera.toTable(camera.toBoard(point)) : point;
  return parts
    .flatMap((part, index) => {
      const own = strokesOf(part);
      const gap = Math.min(
        ...own.map((stroke) =>
          gapToStroke({ ...stroke, points: stroke.points.map(asSeen) }, place),
        ),
      );
      return gap * scale > slack
        ? []
        : { index, rank: 4 * Math.max(0, gap) + (own[0]?.radius ?? 0) };
    })
    .toSorted((a, b) => a.rank - b.rank || b.index - a.index)
    .map(({ index }) => index);
}

/** Where a part that is added without a pointer goes. */
const OPEN_PLAY = { x: 170, bottom: 400, top: 900 };
const WANTED_ROOM = 62;

/** The nearest place to `near` with room for a part and a ball beside it, or else `near` itself. */
export function freePlace(parts: readonly PartSource[], near: Point): Point {
  const all = parts.filter(({ kind }) => kind !== 'insert').flatMap(strokesOf);
  for (let ring = 0; ring <= 300; ring += 20) {
    for (let step = 0; step < (ring ? 12 : 1); step++) {
      const { x, y } = polar(near, ring, (90 + 30 * step) * DEGREE);
      const place = { x: 5 * Math.round(x / 5), y: 5 * Math.round(y / 5) };
      const isOpen = Math.abs(x) < OPEN_PLAY.x && y > OPEN_PLAY.bottom && y < OPEN_PLAY.top;
      if (isOpen && all.every((stroke) => gapToStroke(stroke, place) > WANTED_ROOM)) return place;
    }
  }
  return near;
}
