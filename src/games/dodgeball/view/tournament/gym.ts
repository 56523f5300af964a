// The school gym: maple boards, full stands, banners and bunting.
import { Color, PlaneGeometry } from 'three';
import type { Work } from '../../../../platform/pacing';
import type { Mirror } from '../../../../render/effects/mirror';
import { around, CanvasPainter, faded } from '../../../../render/modelling/canvas-painter';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { ORIGIN, points, star, symmetric } from '../../../../render/modelling/outlines';
import { block } from '../../../../render/modelling/shapes';
import { flat, upright } from '../../../../render/modelling/solids';
import { TAU } from '../../../../sim/math';
import { seeded } from '../../../../sim/random';
import type { Match } from '../../rules/tournament/plan';
import type { Seat } from '../crowd';
import { addFloor, gymFloorShape, paintBoards } from '../floor';
import { CREAM, GOLD, matt, STEEL } from '../palette';
import { buildStand, type Stand } from '../stands';
import { buildBrickwork } from '../walls';
import type { MatchBuilder } from './builder';
import { COURT, floorPainter, lightCourt, paintCourt } from './court';
import { hangGarland } from './garland';
import { championOf, mixed, paintFitted, teamsOf } from './teams';

const STANDS: readonly Stand[] = [
  { x: 0, y: 7.9, angle: 0, length: 36, rows: 4 },
  { x: -12, y: 0, angle: TAU / 4, length: 13.6, rows: 4 },
  { x: 12, y: 0, angle: -TAU / 4, length: 13.6, rows: 6 },
];
const BANNER = symmetric(points(0, -1.25, 0.8, -0.8, 0.8, 1.25));
const BANNERS = { y: 8.4, z: 6.15, places: [6.4, 8.5] };

function buildFloor(builder: MatchBuilder, match: Match, mirror: Mirror): void {
  const painter = floorPainter(builder);
  paintBoards(painter);
  painter.box().context.rect(COURT.left, COURT.bottom, COURT.width, COURT.height);
  painter.context.fillStyle = '#1a2c66';
  painter.context.fill('evenodd');
  painter.box(around(ORIGIN, COURT.width + 1.5, COURT.height + 1.5)).stroke(faded(GOLD, 0.7), 0.07);
  paintCourt(painter, match, CREAM, 0.09);
  addFloor(builder, mirror, gymFloorShape(), painter, { glints: 0.14, gloss: 1.5, glow: 0 });
}

/** Each team has one with its crest, and one with a chant. */
function hangBanners(builder: MatchBuilder, match: Match): void {
  const painter = new CanvasPainter(around(ORIGIN, 19, 2.6), 80, builder.quality.anisotropy);
  const cloth = new MeshBatch();
  for (const { sign, name, shirt, trim, paintCrest } of teamsOf(match)) {
    for (const [index, place] of BANNERS.places.entries()) {
      const x = sign * place;
      const outline = BANNER.map((corner) => ({ x: corner.x + x, y: corner.y }));
      painter
        .polygon(outline)
        .fill(mixed(shirt, '#0c1030', index ? 0.7 : 0.25))
        .stroke(trim, 0.16);
      if (index) painter.text('GO', { x, y: 0.35 }, 0.62, { colour: CREAM, stretch: 1.3 });
      else paintCrest(painter, { x, y: 0.35 }, 0.58);
      paintFitted(painter, name, { x, y: -0.42 }, 0.24, 1.3, CREAM);
      painter.polygon(star({ x, y: -0.82 }, 0.15, 0.06, 5)).fill(GOLD);
      const folds = [0.4, 0.05, 0.22, 0, 0.2, 0.05, 0.4].map((shade) => faded('#000010', shade));
      painter
        .polygon(outline)
        .fill(painter.linear({ x: x - 0.8, y: 0 }, { x: x + 0.8, y: 0 }, ...folds));
      const shape = upright(painter.project(flat(outline, 0)));
      cloth.add(shape, { ...matt('#ffffff'), glow: 0.22 }, { x: 0, y: BANNERS.y }, BANNERS.z);
      builder.fixtures.add(block(1.9, 0.07, 0.07), STEEL, { x, y: BANNERS.y }, BANNERS.z + 1.25);
    }
  }
  builder.scene.add(cloth.mesh(builder.lit(painter.texture)));
}

/** Tall panes with the evening behind them, and bunting across them. */
function dressBackWall(builder: MatchBuilder, match: Match): void {
  const { fixtures, lighting } = builder;
  const dusk = championOf(match) ? '#501848' : '#24408c';
  const flags = teamsOf(match).flatMap(({ shirt, trim }) => [shirt, trim]);
  for (let x = -21; x <= 21; x += 4.2) {
    for (let pane = 0; pane < 15; pane++) {
      const row = Math.floor(pane / 3);
      const colour = `#${new Color(dusk).lerp(new Color('#b8683c'), 0.3 / (1 + row * row)).getHexString()}`;
      const at = { x: x + ((pane % 3) - 1) * 0.72, y: 13.9 };
      fixtures.add(
        upright(new PlaneGeometry(0.62, 0.8)),
        { ...matt(colour), glow: 0.6 },
        at,
        3.6 + row * 0.9,
      );
    }
    lighting.pool({ x: x + 2.1, y: 14 }, { colour: '#ffb070', radius: 2.6, strength: 0.9 });
    const ends = [x - 2.1, x + 2.1].map((end) => ({ x: end, y: 12, height: 5.7 }));
    hangGarland(fixtures, ends, 0.5, (at, index) => {
      const flag = upright(flat(points(-0.17, 0, 0, -0.42, 0.17, 0), 0));
      fixtures.add(
        flag,
        { ...matt(flags[index % flags.length] ?? GOLD), glow: 0.14 },
        at,
        at.height,
      );
    });
  }
}

export function* buildGym(builder: MatchBuilder, match: Match, mirror: Mirror): Work<Seat[]> {
  yield buildFloor(builder, match, mirror);
  lightCourt(builder, match, '#ffe6c4');
  yield buildBrickwork(builder);
  hangBanners(builder, match);
  yield dressBackWall(builder, match);
  const random = seeded(3);
  return STANDS.flatMap((stand) => buildStand(builder, stand, random));
}
