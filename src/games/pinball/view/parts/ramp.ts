// A ramp climbs as a trough of tinted plastic, and comes home as four steel wires.
import { PlaneGeometry, TorusGeometry } from 'three';
import { itemAt } from '../../../../sim/data';
import { lerp, TAU } from '../../../../sim/math';
import { around } from '../../../../render/modelling/canvas-painter';
import { MeshBatch, type Finish } from '../../../../render/modelling/mesh-batch';
import { angleOf, beside, ORIGIN, points } from '../../../../render/modelling/outlines';
import { loft, rod, torus, wire } from '../../../../render/modelling/solids';
import { controlsOf, mouthOf, SKIRT_RADIUS, skirtOf } from '../../rules/parts/ramp';
import type { PartOf } from '../../rules/table/build';
import { BALL_RADIUS } from '../../rules/table/cabinet';
import { smoothPath, type RampPoint } from '../../rules/table/ramp-path';
import { middleOf } from '../../rules/table/units';
import { DECK_HEIGHT } from '../dimensions';
import { printed, rail, wireArch } from '../fittings';
import { fillWithText } from '../lettering';
import type { SceneBuilder } from '../scene-builder';
import { arrowsTo, forwardOf, type PartView } from './part-view';

type Ramp = PartOf<'ramp'>;

/** The trough is no longer than this, nor than this share of the ramp. */
const TROUGH = { longest: 520, share: 0.6, halfWidth: 19, narrowsOver: 150 };
/** Its cross-section: a share of its half width, and a height. */
// prettier-ignore
const SECTION = [[-1, 14], [-0.97, 4], [-0.78, 0], [0, 0], [0.78, 0], [0.97, 4], [1, 14]] as const;
// prettier-ignore
const WIRES = [[-7, 1], [7, 1], [-14.5, 13], [14.5, 13]] as const;
/** In millimetres along the ramp. */
const SPACING = { arrows: 26, ribs: 75, posts: 150 };
const SIGN = { width: 58, height: 20, lift: 54 };

export const RAMP: PartView<'ramp'> = {
  footprints(ramp) {
    const path = smoothPath(controlsOf(ramp));
    const low = path.slice(
      0,
      Math.max(1, path.slice(0, 40).findLastIndex(({ height }) => height < DECK_HEIGHT + 1) + 1),
    );
    return [
      { role: 'opening', line: low, radius: ramp.width / 2 - 5 },
      // A picture under the clear trough would only clutter it.
      {
        role: 'print',
        line: path
          .filter(({ travel }) => travel > ramp.width && travel < TROUGH.longest)
          .filter((_, step) => step % 4 === 0),
        radius: TROUGH.halfWidth,
      },
      { role: 'barrier', line: skirtOf(ramp).corners, radius: SKIRT_RADIUS },
    ];
  },
  inserts: (ramp) => arrowsTo(middleOf(mouthOf(ramp)), forwardOf(mouthOf(ramp))),
  build: (builder, ramp) => buildRamp(builder, ramp, { wire: builder.finishes.wire, buildTrough }),
};

/** `lines` run up the trough, from its left lip to its right. `lamp` flashes as a ball enters. */
export interface Trough {
  course: RampPoint[];
  lines: RampPoint[][];
  lamp: number;
}

interface RampStyle {
  wire: Finish;
  longestTrough?: number;
  buildTrough(builder: SceneBuilder, ramp: Ramp, trough: Trough): void;
}

export function buildRamp(builder: SceneBuilder, ramp: Ramp, style: RampStyle): void {
  const { longestTrough = TROUGH.longest } = style;
  const path = smoothPath(controlsOf(ramp));
  const stride = Math.min(Math.floor(builder.coarseness), 5);
  const whole = path.filter((_, step) => step % stride === 0 || step === path.length - 1);
  const length = Math.min(longestTrough, TROUGH.share * (whole.at(-1) as RampPoint).travel);
  const join = Math.max(
    1,
    whole.findIndex(({ travel }) => travel > length),
  );
  const course = whole.slice(0, join + 1);
  const halfWidthAt = ({ travel }: RampPoint): number =>
    lerp(ramp.width / 2 - 3, TROUGH.halfWidth, Math.min(1, travel / TROUGH.narrowsOver));
  const lines = SECTION.map(([share, up]) =>
    lifted(
      beside(course, (point) => share * halfWidthAt(point)),
      up + 0.5,
    ),
  );
  const lamp = builder.lighting.lamp((moment) => moment.flash('rampEnter', 1.3, ramp.index));
  style.buildTrough(builder, ramp, { course, lines, lamp });
  buildWires(builder, whole.slice(join - 1), style.wire);
  buildSign(builder, ramp);
  rail(builder, skirtOf(ramp).corners, builder.finishes.steel, DECK_HEIGHT, SKIRT_RADIUS);
}

function lifted(line: readonly RampPoint[], by: number): RampPoint[] {
  return line.map((point) => ({ ...point, height: point.height + by }));
}

/** The first point of each stretch of that length, after the first stretch. */
export function every(line: readonly RampPoint[], spacing: number): RampPoint[] {
  return line.filter(
    ({ travel }, step) =>
      step > 0 &&
      Math.floor(travel / spacing) > Math.floor(itemAt(line, step - 1).travel / spacing),
  );
}

function buildTrough(builder: SceneBuilder, ramp: Ramp, { course, lines, lamp }: Trough): void {
  const { fixtures, lighting, layout } = builder;
  const colour = builder.colourOf(ramp);
  const geometry = loft(lines);
  const uv = geometry.getAttribute('uv');
  for (let vertex = 0; vertex < uv.count; vertex++)
    uv.setY(
      vertex,
      itemAt(course, Math.round(uv.getY(vertex) * (course.length - 1))).travel / SPACING.arrows,
    );
  builder.troughs.add(geometry, { colour, glow: 1, lamp });

  for (const edge of [itemAt(lines, 0), itemAt(lines, SECTION.length - 1)]) {
    fixtures.add(wire(edge, 1.3, edge.length), {
      colour,
      metalness: 0.3,
      roughness: 0.12,
      glow: 0.4,
    });
    // Only on a plastic: a post anywhere else would stand in the ball's way.
    for (const at of every(edge, SPACING.posts))
      if (layout.isCovered(at)) fixtures.add(rod(1.6, 0, at.height), builder.finishes.steel, at);
  }
  for (const at of every(course, 90 * builder.coarseness))
    lighting.pool(at, { colour, radius: 85, strength: 2.5, lamp });
}

function buildWires(builder: SceneBuilder, course: RampPoint[], finish: Finish): void {
  const { fixtures } = builder;
  const end = course.at(-1) as RampPoint;
  const run = course.filter(
    ({ travel }, step) => step < 2 || travel < end.travel - BALL_RADIUS + 2,
  );
  for (const [sideways, up] of WIRES)
    fixtures.add(wire(lifted(beside(run, sideways), up), 1.5, run.length), finish);
  for (const at of every(run, SPACING.ribs * builder.coarseness)) {
    const rib = new TorusGeometry(BALL_RADIUS + 1.5, 1.2, 5, 10, Math.PI).rotateX(-TAU / 4);
    fixtures.add(
      rib.rotateZ(angleOf(itemAt(run, run.indexOf(at) - 1), at) + TAU / 4),
      finish,
      at,
      at.height + BALL_RADIUS,
    );
  }
  fixtures.add(torus(BALL_RADIUS + 2, 1.3), finish, end, end.height + 6);
}

function buildSign(builder: SceneBuilder, ramp: Ramp): void {
  const { label = '' } = ramp;
  const { width, height, lift } = SIGN;
  const colour = builder.colourOf(ramp);
  const face = new PlaneGeometry(width, height).rotateX(0.95);
  const hasSign =
    label !== '' &&
    builder.label(face, colour + label, (painter, area) => {
      painter.box(area).fill(builder.palette.ink);
      painter.box(around(ORIGIN, area.width - 5, area.height - 5), 7).stroke(colour, 3.6);
      fillWithText(painter, label, around(ORIGIN, area.width - 20, area.height - 8), {
        colour: '#ffffff',
        outlines: [[colour, 0.08]],
      });
    });
  if (!hasSign) return;
  const mouth = mouthOf(ramp);
  const lamp = builder.lighting.lamp((moment) => 1 + 2 * moment.made(ramp.id, 1.2));
  const { x, y } = middleOf(mouth);
  builder.addMoving(
    new MeshBatch().add(face, { ...printed(1.2, lamp), shade: 0.6 }),
    { x, y: y - 2 },
    lift,
    'printed',
  );
  const arch = points(
    -0.5,
    12,
    -0.5,
    lift - 16,
    -0.35,
    lift - 8,
    0.35,
    lift - 8,
    0.5,
    lift - 16,
    0.5,
    12,
  );
  builder.fixtures.add(wireArch(mouth, arch), builder.finishes.wire);
}
