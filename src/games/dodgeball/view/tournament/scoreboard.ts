// The scoreboard over the far wall: both teams, their lives, and the clock.
import { Color, PlaneGeometry } from 'three';
import { TurningScenery } from '../../../../render/camera/turning-scenery';
import { around, CanvasPainter, faded } from '../../../../render/modelling/canvas-painter';
import { MeshBatch, neon } from '../../../../render/modelling/mesh-batch';
import { ORIGIN, points, rounded } from '../../../../render/modelling/outlines';
import { flat, rod, slab, upright } from '../../../../render/modelling/solids';
import type { Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { isVersus, VENUES, type Match } from '../../rules/tournament/plan';
import type { MatchState } from '../../rules/tournament/state';
import { SUMMARY_TICKS } from '../../tournament/hud';
import { Digits, type Readout } from '../digits';
import { DARK_STEEL, matt } from '../palette';
import type { MatchBuilder } from './builder';
import { WALLS } from './enclosure';
import { championOf, mixed, paintFitted, teamsOf, type Team } from './teams';

/** Above the highest lob. */
export const BOARD = { x: 0, y: 6, z: 6.7, width: 9.4, height: 2.1 };
export const TURNED_BOARD = { x: 11.4, y: 0, z: 5.6, scale: 1.1, pitch: -0.55 };
const CLOCK = { digits: 2, size: 0.43, tint: new Color('#ff9a1e') };
const MINUTES = { ...CLOCK, x: -0.45 };
const SECONDS = { ...CLOCK, x: 1.03 };

function livesOf({ athletes }: MatchState, side: number): number {
  let lives = 0;
  for (const athlete of athletes) if (athlete.side === side) lives += athlete.lives;
  return lives;
}

function livesReadout({ sign, light }: Team): Readout {
  const tint = new Color(mixed(light, '#ffffff', 0.2));
  return { x: sign * 2.5 + 0.34, digits: 2, size: 0.5, tint };
}

function paintFace(builder: MatchBuilder, match: Match): CanvasPainter {
  const { width, height } = BOARD;
  const painter = new CanvasPainter(around(ORIGIN, width, height), 110, builder.quality.anisotropy);
  painter.box().fill('#04050c');
  for (const { sign, name, light, paintCrest } of teamsOf(match)) {
    const wing = points(sign * 1.5, -1.1, sign * 1.75, 1.1, sign * 5, 1.1, sign * 5, -1.1);
    const wash = [0, 0.1, 0.6].map((share) => faded(light, share));
    painter.polygon(wing).fill(painter.linear(ORIGIN, { x: sign * 4.7, y: 0 }, ...wash));
    painter.stroke(faded(light, 0.7), 0.04);
    paintFitted(painter, name, { x: sign * 3.15, y: 0.68 }, 0.38, 2.6, '#ffffff');
    paintCrest(painter, { x: sign * 3.95, y: -0.3 }, 0.58);
  }
  const title = championOf(match) ?? (isVersus(match) ? 'Versus' : VENUES[match.venue].name);
  paintFitted(painter, title.toUpperCase(), { x: 0, y: 0.68 }, 0.28, 2.9, '#ffd9a0');
  for (const y of [-0.1, -0.5]) painter.circle({ x: 0, y }, 0.06).fill('#ffc060');
  return painter;
}

export function buildScoreboard(builder: MatchBuilder, match: Match): void {
  const { width, height, z } = BOARD;
  const teams = teamsOf(match);
  const frame = new MeshBatch();
  const plate = (from: number, to: number, margin: number): Point[] => {
    const y = height / 2 + margin;
    return rounded(points(from, -y, to, -y, to, y, from, y), 0.2);
  };
  const edge = width / 2 + 0.12;
  frame.add(upright(slab(plate(-edge, edge, 0.12), -0.3, -0.04)), DARK_STEEL, BOARD, z);
  for (const { sign, light } of teams) {
    const tube = flat(plate(sign * 1.5, sign * (edge + 0.07), 0.19), -0.1);
    frame.add(upright(tube), neon(light, 1.8), BOARD, z);
    // It stands on the cage under the open sky, and hangs elsewhere.
    const [x, from, to] = match.venue === 'rooftop' ? [1.2, WALLS.rooftop.top - z, 0] : [3.7, 0, 9];
    frame.add(rod(0.07, from, to), DARK_STEEL, { x: sign * x, y: BOARD.y + 0.2 }, z);
  }
  const face = new MeshBatch();
  face.add(upright(new PlaneGeometry(width, height)), { ...matt('#ffffff'), glow: 0.7 }, BOARD, z);
  const digits = new Digits(builder, { x: 0, y: BOARD.y - 0.03, z: z - 0.3 });
  const parts = [
    frame.mesh(builder.lit()),
    face.mesh(builder.lit(paintFace(builder, match).texture)),
  ];
  const board = new TurningScenery([...parts, digits.mesh], BOARD, TURNED_BOARD);
  builder.scene.add(board.group);

  const [home, away] = [livesReadout(teams[0]), livesReadout(teams[1])];
  builder.animate((moment) => {
    const { state } = moment;
    const seconds = Math.floor(state.tick * TICK_SECONDS);
    board.place(builder.turn);
    // On a turned court the HUD has its place, for as long as that shows the match's summary.
    const isSummaryUp = !isVersus(match) && !state.outcome && state.tick < SUMMARY_TICKS;
    board.group.visible = builder.turn < 0.5 || !isSummaryUp;
    digits.write(MINUTES, Math.floor(seconds / 60), 2);
    digits.write(SECONDS, seconds % 60, 2);
    digits.write(home, livesOf(state, 0), 2 + 4 * moment.flash('hit', 0.8));
    digits.write(away, livesOf(state, 1), 2 + 4 * moment.flash('strike', 0.8));
    digits.commit();
  });
}
