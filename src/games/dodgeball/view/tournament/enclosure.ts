// The court's four walls. The one that the camera looks over is lowered to its kerb.
import { Group, Mesh, PlaneGeometry, type BufferGeometry, type ShaderMaterial } from 'three';
import fragmentShader from '../../../../../shaders/games/dodgeball/pane.frag?raw';
import { around, CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { MeshBatch, neon, type Finish } from '../../../../render/modelling/mesh-batch';
import { points } from '../../../../render/modelling/outlines';
import { BOTH_SIDES, PREMULTIPLIED } from '../../../../render/modelling/quads';
import { block } from '../../../../render/modelling/shapes';
import { rod, upright } from '../../../../render/modelling/solids';
import { TAU } from '../../../../sim/math';
import { FIELD, HALF_HEIGHT, HALF_WIDTH } from '../../rules/tournament/court';
import type { Match, Venue } from '../../rules/tournament/plan';
import { DARK_STEEL, matt } from '../palette';
import type { MatchBuilder } from './builder';
import { mixed, paintFitted, teamsOf, type Team } from './teams';

/** The heights of the boards and of the panes, and the colour of the posts. */
export const WALLS = {
  gym: { boards: 1.05, top: 3.1, steel: '#7c88a8', paint: '#10183c' },
  rooftop: { boards: 0.75, top: 4.3, steel: '#6a7088', paint: '#2c2c3c' },
  station: { boards: 0.7, top: 4.8, steel: '#aab8d4', paint: '#18243c' },
};
/** Each is built facing -y, and turned by `angle`. Its left and right halves belong to `teams`. */
const SIDES = [
  { angle: 0, length: FIELD.width, away: HALF_HEIGHT, teams: [0, 1] },
  { angle: -TAU / 4, length: FIELD.height, away: HALF_WIDTH, teams: [1, 1] },
  { angle: TAU / 4, length: FIELD.height, away: HALF_WIDTH, teams: [0, 0] },
  { angle: TAU / 2, length: FIELD.width, away: HALF_HEIGHT, teams: [1, 0] },
] as const;
const PANEL = { width: 5, height: 1 };

export function paneMaterial({ lighting, time }: MatchBuilder, venue: Venue): ShaderMaterial {
  return lighting.material({
    ...PREMULTIPLIED,
    ...BOTH_SIDES,
    fragmentShader,
    uniforms: { time },
    defines: { [`IS_${venue.toUpperCase()}`]: true, TOP: WALLS[venue].top.toFixed(2) },
  });
}

/** One above another: for each team a panel with its name, and then one with arrows. */
function paintPanels(builder: MatchBuilder, teams: readonly Team[], paint: string): CanvasPainter {
  const { width, height } = PANEL;
  const area = { left: -width / 2, bottom: 0, width, height: 4 * height };
  const painter = new CanvasPainter(area, 96, builder.quality.anisotropy);
  for (const [index, { name, light }] of [...teams, ...teams].entries()) {
    const y = (index + 0.5) * height;
    const shades = [0.08, 0.3, 0.36].map((share) => mixed(paint, light, share));
    painter
      .box(around({ x: 0, y }, width, height))
      .fill(painter.linear({ x: 0, y: y - 0.5 }, { x: 0, y: y + 0.5 }, ...shades))
      .stroke('#05060f', 0.05);
    const isNamed = index < teams.length;
    if (isNamed) paintFitted(painter, name, { x: 0, y }, 0.44, 3.1, mixed(light, '#ffffff', 0.35));
    for (let x = -2.1; x < 2.2; x += 0.28) {
      if (isNamed && Math.abs(x) < 1.8) continue;
      const back = x + Math.sign(x) * 0.14;
      painter
        .line(points(back, y - 0.2, x, y, back, y + 0.2))
        .stroke(mixed(paint, light, 0.4 + 0.15 * Math.abs(x)), 0.07);
    }
  }
  return painter;
}

export function buildEnclosure(builder: MatchBuilder, match: Match): void {
  const { venue } = match;
  const { boards, top, steel, paint } = WALLS[venue];
  const teams = teamsOf(match);
  const painter = paintPanels(builder, teams, paint);
  const [printed, pane] = [builder.lit(painter.texture), paneMaterial(builder, venue)];
  const metal = { colour: steel, metalness: 0.3, roughness: 0.35 };

  const [, , left, near] = SIDES.map(({ angle, length, away, teams: owners }) => {
    const [frame, panels] = [new MeshBatch(), new MeshBatch()];
    const place = (shape: BufferGeometry, x: number, y: number, z = 0): BufferGeometry =>
      shape.translate(x, away + y, z).rotateZ(angle);
    const add = (shape: BufferGeometry, finish: Finish, x: number, z = 0): void =>
      void frame.add(place(shape, x, 0.13, z), finish);
    const count = Math.round(length / PANEL.width);
    const width = length / count;
    for (let index = 0; index < count; index++) {
      const x = (index + 0.5 - count / 2) * width;
      const owner = owners[x < 0 ? 0 : 1];
      const strip = neon(teams[owner].light, 1.5);
      const row = owner + (count > 2 && Math.abs(x) < width ? 0 : teams.length);
      const shown = { ...painter.area, bottom: row * PANEL.height, height: PANEL.height };
      const face = upright(painter.stretch(new PlaneGeometry(width, boards, 3, 1), shown));
      panels.add(place(face, x, 0, boards / 2), { ...matt('#ffffff'), glow: 0.22 });
      add(block(width, 0.24, boards), DARK_STEEL, x);
      add(block(width, 0.3, 0.07), metal, x, boards);
      frame.add(place(block(width - 0.3, 0.04, 0.045), x, -0.03, boards - 0.03), strip);
      if (venue !== 'station') add(block(width, 0.06, 0.06), metal, x, top);
      builder.fixtures.add(place(block(width + 0.3, 0.26, 0.16), x, 0.15), DARK_STEEL);
      builder.fixtures.add(place(block(width - 0.3, 0.05, 0.02), x, 0.15, 0.16), strip);
    }
    const posts = venue === 'station' ? count : 2 * count;
    for (let index = 0; index <= posts; index++) {
      const x = (index / posts - 0.5) * (length + 0.26);
      if (venue === 'station') {
        add(rod(0.16, 0, boards + 0.45), metal, x);
        add(rod(0.09, 0, 0.35), neon('#35dcff', 3), x, boards + 0.45);
      } else add(rod(venue === 'gym' ? 0.035 : 0.06, 0, top + 0.1, 6), metal, x);
    }
    const sheet = place(
      upright(new PlaneGeometry(length, top - boards)),
      0,
      0.1,
      (top + boards) / 2,
    );
    const side = new Group().add(builder.addMesh(frame), builder.addMesh(panels, printed));
    // Before the pieces' own glows, which are all in front of it.
    side.add(Object.assign(new Mesh(sheet, pane), { renderOrder: -1 }));
    builder.scene.add(side);
    return side;
  });
  builder.animate(() => {
    raise(left, 1 - builder.turn);
    raise(near, builder.turn);
  });
}

function raise(wall: Group | undefined, share: number): void {
  if (!wall) return;
  wall.visible = share > 0.01;
  wall.scale.z = Math.max(share, 0.01);
}
