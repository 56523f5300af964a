// The school gym: maple boards, full stands, banners and bunting.
import { PlaneGeometry } from 'three';
import type { Work } from '../../../../platform/pacing';
import type { Mirror } from '../../../../render/effects/mirror';
import { around, CanvasPainter, faded } from '../../../../render/modelling/canvas-painter';
import { MeshBatch, neon } from '../../../../render/modelling/mesh-batch';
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
  { x: 0, y: 7.1, angle: 0, length: 36, rows: 4 },
  { x: -11.6, y: -0.3, angle: TAU / 4, length: 13.6, rows: 4 },
  { x: 11.6, y: -0.3, angle: -TAU / 4, length: 13.6, rows: 6 },
];
const BANNER = symmetric(points(0, -1.25, 0.8, -0.8, 0.8, 1.25));
const BANNERS = { y: 10.4, z: 4.85, places: [6.7, 8.9] };

function buildFloor(builder: MatchBuilder, match: Match, mirror: Mirror): void {
  const painter = floorPainter(builder);
  paintBoards(painter);
  painter.box().context.rect(COURT.left, COURT.bottom, COURT.width, COURT.height);
  painter.context.fillStyle = '#1a2c66';
  painter.context.fill('evenodd');
  painter.box(around(ORIGIN, COURT.width + 1.5, COURT.height + 1.5)).stroke(faded(GOLD, 0.7), 0.07);
  paintCourt(painter, match, CREAM, 0.13);
  addFloor(builder, mirror, gymFloorShape(), painter, { glints: 0.14, gloss: 1.05, glow: 0 });
}

/** Each team has one with its crest, and one with a chant. */
function hangBanners(builder: MatchBuilder, match: Match): void {
  const painter = new CanvasPainter(around(ORIGIN, 20, 2.6), 80, builder.quality.anisotropy);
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
      for (const end of [-0.8, 0.8])
        builder.fixtures.add(
          block(0.025, 0.025, 9),
          STEEL,
          { x: x + end, y: BANNERS.y },
          BANNERS.z + 1.25,
        );
    }
  }
  builder.scene.add(cloth.mesh(builder.lit(painter.texture)));
}

/** Tall panes with the evening behind them, and bunting across them. */
function dressBackWall(builder: MatchBuilder, match: Match): void {
  const { fixtures, lighting } = builder;
  const dusk = championOf(match) ? '#38124c' : '#142868';
  const flags = teamsOf(match).flatMap(({ shirt, trim }) => [shirt, trim]);
  for (let x = -21; x <= 21; x += 4.2) {
    for (let pane = 0; pane < 15; pane++) {
      const row = Math.floor(pane / 3);
      const colour = mixed('#5c8ce0', dusk, Math.min(1, 0.3 + 0.3 * row));
      const at = { x: x + ((pane % 3) - 1) * 0.72, y: 13.9 };
      fixtures.add(
        upright(new PlaneGeometry(0.62, 0.8)),
        { ...matt(colour), glow: 0.6 },
        at,
        3.1 + row * 0.9,
      );
    }
    lighting.pool({ x: x + 2.1, y: 14 }, { colour: '#ffb070', radius: 2.6, strength: 1.3 });
    fixtures.add(block(0.2, 0.2, 0.45), neon('#ffc078', 2.4), { x: x + 2.1, y: 13.9 }, 3.7);
    const ends = [x - 2.1, x + 2.1].map((end) => ({ x: end, y: 12.4, height: 6.3 }));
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
