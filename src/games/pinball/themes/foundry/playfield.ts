// The playfield's paint: rock, the plates that are laid over it, and the channels. Parts add their own on top.
import { distance, type Point } from '../../../../sim/math';
import { between, seeded } from '../../../../sim/random';
import { around, type CanvasPainter } from '../../../../render/modelling/canvas-painter';
import {
  angleOf,
  boundsOf,
  encloses,
  mirrored,
  points,
  polar,
  regular,
  rounded,
} from '../../../../render/modelling/outlines';
import { partsOf, type PlacedPart } from '../../rules/table/build';
import { SIDES } from '../../rules/table/cabinet';
import { toPlan } from '../../rules/table/units';
import { lockOf } from '../../rules/three-ball/multiball';
import { TABLE_AREA } from '../../view/dimensions';
import type { SceneBuilder } from '../../view/scene-builder';
import type { Lane } from '../theme';
import { basalt, cellsOf } from './art/basalt';
import {
  chevron,
  gearOutline,
  hazard,
  paintGear,
  plate,
  rivets,
  spacedAlong,
  tread,
} from './art/metalwork';
import { paintChannel, routeChannel, type Channel } from './channels';
import { FIRE, GILT, INK } from './palette';

/** The right half of the floor by the drain, which the cabinet fixes: tread under the lanes, and a plate under the flipper. */
const LANES = points(50, 30, 300, 100, 300, 372, 160, 348, 150, 236, 84, 180, 84, 110);
const HEARTH = points(15, 132, 18, 162, 62, 186, 84, 300, 172, 300, 110, 110, 40, 40, 17, 50);
const DRAIN_RUN = points(0, 250, 0, 160, 2, 120, -2, 80, 0, 10);
const LANE_BULBS = points(-264, 280, -190, 165, 190, 165, 224, 260, 266, 300, 266, 520);
/** The plates of the upper table are about this wide, and begin here. */
const PLATES = { size: 105, fromY: 340 };
/** How far the rock is hot around a channel, and around a part that is hot. */
const WARMTH = { channel: 75, part: 125 };

export function paintPlayfield(builder: SceneBuilder, parts: readonly PlacedPart[]): void {
  const { playfield: painter, lighting } = builder;
  const channels = channelsOf(builder);
  const banks = channels.flatMap(({ course }) => spacedAlong(course, 30));
  const fires = parts
    .flatMap((part) =>
      ['bumper', 'saucer', 'disc', 'toy'].includes(part.kind) && 'x' in part ? part : [],
    )
    .slice(0, 24);
  const warmthOf = (sources: readonly Point[], reach: number, at: Point): number =>
    sources.reduce((most, source) => Math.max(most, 1 - distance(at, source) / reach), 0);
  const heatAt = (at: Point): number =>
    Math.max(warmthOf(banks, WARMTH.channel, at), warmthOf(fires, WARMTH.part, at));
  const hearths = SIDES.map((side) => mirrored(HEARTH, side));
  const lanes = SIDES.map((side) => mirrored(LANES, side));
  // These lie on plain plate, where a ball is easiest to follow.
  const workplaces = [...partsOf(builder.table, 'magnet'), ...partsOf(builder.table, 'flipper')];
  const plates = cellsOf(TABLE_AREA, PLATES.size, () => 2.5)
    .filter(
      ({ centre }) =>
        centre.y > PLATES.fromY && (heatAt(centre) < 0.36 || warmthOf(workplaces, 85, centre) > 0),
    )
    .map(({ outline }) => outline);

  painter.box().fill('#120908');
  basalt(painter, TABLE_AREA, 17, (at) =>
    lanes.some((lane) => encloses(lane, at)) ? -1 : 0.12 + 0.85 * heatAt(at),
  );
  for (const outline of [...plates, ...hearths]) floorPlate(painter, rounded(outline, 3));
  for (const lane of lanes) plate(painter, lane, 'worn', 1.6, () => tread(painter, boundsOf(lane)));
  paintGears(builder, banks);
  for (const channel of channels) paintChannel(painter, channel);
  for (const at of banks.filter((_, step) => step % 2 === 0))
    lighting.pool(at, { colour: FIRE, radius: 60, strength: 0.3 });
  for (const disc of partsOf(builder.table, 'disc')) paintDiscRing(painter, disc);
  for (const at of LANE_BULBS) lighting.bulb(at, 0.4);
  // The ball must stand out where the flippers are, so the floor is darkest there.
  painter.box().fill(painter.linear({ x: 0, y: 60 }, { x: 0, y: 260 }, '#00000030', '#00000000'));
}

/** One runs from the lock to the drain, and a narrower one down the other side. */
function channelsOf({ table, layout }: SceneBuilder): Channel[] {
  const hole = lockOf(table)?.saucer ?? table.saucers[0];
  const source = hole && toPlan(hole).y > 400 ? toPlan(hole) : { x: 40, y: 700 };
  const side = source.x < 0 ? 1 : -1;
  const upper = routeChannel(layout, source, DRAIN_RUN[0] as Point, []);
  const main = { course: [...upper, ...rounded(DRAIN_RUN, 20, false).slice(1)], width: 11 };
  const branch = routeChannel(layout, { x: 90 * side, y: 680 }, { x: 150 * side, y: 350 }, [main]);
  return [{ course: branch, width: 9 }, main];
}

/** A disc turns inside a brass gear, with a track for lamps. */
function paintDiscRing(painter: CanvasPainter, disc: Point & { radius: number }): void {
  const { radius } = disc;
  plate(painter, gearOutline(disc, radius + 33, Math.round(radius / 2), 7), 'brass', 2);
  painter
    .circle(disc, radius + 23)
    .fill('#1b1614')
    .stroke(INK, 1.5);
  hazard(painter, regular(disc, radius + 12, 36).slice(4, 18), 14);
}

/** Riveted, rusted and scratched. */
function floorPlate(painter: CanvasPainter, outline: readonly Point[]): void {
  const { left, bottom, width, height } = boundsOf(outline);
  const random = seeded(Math.round(Math.abs(left) + bottom));
  const anywhere = (): Point => ({
    x: left + between(random, 0, width),
    y: bottom + between(random, 0, height),
  });
  plate(painter, outline, 'iron', 2, () => {
    for (let stain = 0; stain < 8; stain++) {
      painter.glow(anywhere(), between(random, 10, 30), stain % 2 ? '#8a3c1c' : INK, 0.32);
      const from = anywhere();
      painter
        .line([from, polar(from, between(random, 6, 20), between(random, 1, 2.4))])
        .stroke('#ffffff20', 0.4);
    }
    painter.polygon(outline).stroke('#c8401820', 14);
  });
  rivets(painter, outline);
}

/** Wherever the middle of the table is bare. */
function paintGears({ playfield: painter, layout }: SceneBuilder, taken: readonly Point[]): void {
  const gears: Point[] = [];
  for (let step = 0; step < 300 && gears.length < 7; step++) {
    const at = { x: 440 * ((step * 0.755) % 1) - 230, y: 330 + 480 * ((step * 0.57) % 1) };
    const radius = 30 - step / 22;
    const isApart =
      gears.every((other) => distance(at, other) > 110) &&
      taken.every((other) => distance(at, other) > radius + 10);
    if (isApart && layout.isFree(at, radius + 4))
      paintGear(painter, at, radius, gears.push(at) % 3 ? 'copper' : 'brass');
  }
}

export function paintLane(painter: CanvasPainter, { course, use }: Lane): void {
  if (use === 'plunger') {
    const { x } = course[0] as Point;
    const floor = around({ x, y: 350 }, 44, 740);
    painter
      .box(floor)
      .fill('#302b28')
      .inside(() => tread(painter, floor));
    hazard(painter, points(x, 430, x, 720), 11);
    return;
  }
  if (use === 'orbit' || use === 'plain')
    for (const [margin, ink] of [
      [-3, GILT],
      [-4.5, '#2c2623'],
    ] as const)
      for (const [step, at] of course.entries()) {
        const next = course[step + 1];
        if (next) painter.line([at, next]).stroke(ink, 2 * Math.min(at.radius, 22) + margin);
      }
  for (const [step, at] of course.entries()) {
    const next = course[step + 1];
    if (next && step % 3 === 2 && use !== 'inlane')
      chevron(painter, at, angleOf(at, next), '#e07038');
  }
}
