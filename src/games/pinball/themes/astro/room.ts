// The arcade around the table, only ever seen out of focus: it stands in a row of its kind, along a wall.
import { Group, PlaneGeometry, type BufferGeometry, type Mesh } from 'three';
import fragmentShader from '../../../../../shaders/games/pinball/room.frag?raw';
import { itemAt } from '../../../../sim/data';
import { TAU } from '../../../../sim/math';
import { between, seeded } from '../../../../sim/random';
import { ORIGIN, points, regular, star } from '../../../../render/modelling/outlines';
import { MeshBatch, type Finish } from '../../../../render/modelling/mesh-batch';
import { around, CanvasPainter } from '../../../../render/modelling/canvas-painter';
import { block, ellipsoid } from '../../../../render/modelling/shapes';
import { rod, upright, wire } from '../../../../render/modelling/solids';
import { SIDES } from '../../rules/table/cabinet';
import { BACK_Y, FLOOR_HEIGHT, OUTER_HALF_WIDTH } from '../../view/dimensions';
import { CYAN, ORANGE, PINK, VIOLET } from './palette';
import type { SceneBuilder } from '../../view/scene-builder';
import type { SpaceArt } from './space-art';

const PITCH = 2 * OUTER_HALF_WIDTH + 70;
const NEIGHBOURS = [
  [-1, '#98c8d8'],
  [1, '#f0c0a8'],
  [-2, '#c8a8f0'],
  [2, '#ff9a68'],
  [-3, '#ffb0a0'],
  [3, '#90e0c0'],
] as const;
const LAMPS = ['#ffb868', '#ff5030', '#ffd8a0', '#60c0ff'];
const RAIL = { colour: '#8a8c98' };
const WALL_Y = BACK_Y + 420;
const CARPET = { left: -3600, bottom: -1600, width: 7200, height: WALL_Y + 1600 };

type Batches = Record<'bodies' | 'playfields' | 'pictures', MeshBatch>;

function luminous(colour: string, glow: number): Finish {
  return { colour, glow };
}

export function buildRoom(builder: SceneBuilder, art: SpaceArt): Group {
  const batches = {
    bodies: new MeshBatch(),
    playfields: new MeshBatch(),
    pictures: new MeshBatch(),
  };
  const glass = paintGlass(art);
  for (const [place, colour] of NEIGHBOURS) buildNeighbour(batches, glass, place * PITCH, colour);
  const wall = upright(new PlaneGeometry(CARPET.width, 3000));
  batches.bodies.add(wall, luminous('#2a2438', 0.6), { x: 0, y: WALL_Y }, FLOOR_HEIGHT + 1500);
  for (const [height, colour] of [
    [700, PINK],
    [740, CYAN],
  ] as const)
    batches.bodies.add(
      block(CARPET.width, 10, 9),
      luminous(colour, 1.2),
      { x: 0, y: WALL_Y - 10 },
      height,
    );
  const floor = new PlaneGeometry(CARPET.width, CARPET.height);
  const carpet = new MeshBatch().add(
    floor,
    luminous('#ffffff', 1.8),
    { x: 0, y: WALL_Y - CARPET.height / 2 },
    FLOOR_HEIGHT,
  );
  const mesh = (batch: MeshBatch, painter?: CanvasPainter, defines = {}): Mesh =>
    batch.mesh(builder.lighting.perPixel(fragmentShader, painter?.texture, { defines }));
  return new Group().add(
    mesh(batches.bodies),
    mesh(batches.playfields, undefined, { IS_PLAYFIELD: true }),
    mesh(batches.pictures, glass),
    mesh(carpet, paintCarpet()),
  );
}

function buildNeighbour(
  { bodies, playfields, pictures }: Batches,
  glass: CanvasPainter,
  x: number,
  colour: string,
): void {
  const half = OUTER_HALF_WIDTH;
  const middle = { x, y: BACK_Y / 2 };
  const random = seeded(Math.abs(x) + Math.sign(x));
  const picture = (width: number, height: number, centre: number): BufferGeometry =>
    upright(glass.project(new PlaneGeometry(width, height).translate(0, centre, 0)));
  bodies.add(block(2 * half, BACK_Y, 200), { colour, shade: 0.1 }, middle, -202);
  bodies.add(block(2 * half, 150, 40), { colour, shade: 0.15 }, { x, y: 60 });
  playfields.add(new PlaneGeometry(2 * half, BACK_Y), { colour }, middle);
  for (const side of SIDES) {
    const edge = { x: x + side * (half - 10), y: middle.y };
    bodies.add(block(20, BACK_Y, 70).rotateX(0.05), { colour, shade: 0.08 }, edge, -5);
    bodies.add(block(24, BACK_Y, 8).rotateX(0.05), RAIL, edge, 64);
    const sideArt = picture(600, 200, 400)
      .translate(0, 0, -400)
      .scale(1.6, 1, 1)
      .rotateZ((side * TAU) / 4);
    pictures.add(sideArt, { colour, shade: 0.5 }, { ...edge, x: edge.x + side * 12 }, -70);
    for (const y of [0, BACK_Y]) bodies.add(rod(17, FLOOR_HEIGHT, -50), RAIL, { ...edge, y });
    const course = points(140, 560, 165, 800, 215, 880, 262, 780, 256, 510, 190, 350);
    const ramp = course.map((at, step) => ({ x: side * at.x, y: at.y, height: step ? 60 : 0 }));
    for (const apart of [-12, 12]) bodies.add(wire(ramp, 2.5, 18, 3), RAIL, { x: x + apart, y: 0 });
    bodies.add(
      ellipsoid(28, 28, 12, 8),
      luminous('#ff6a30', 0.35),
      { x: x + side * 60, y: 790 },
      34,
    );
  }
  for (let lamp = 0; lamp < 24; lamp++) {
    const at = { x: x + between(random, -270, 270), y: between(random, 250, 990) };
    bodies.add(ellipsoid(8, 8, 4, 5), luminous(itemAt(LAMPS, lamp % LAMPS.length), 1.1), at, 4);
  }
  bodies.add(block(2 * half + 12, 150, 620), { colour: '#0c0d1a' }, { x, y: BACK_Y + 76 });
  pictures.add(picture(600, 510, 345), luminous(colour, 0.4), { x, y: BACK_Y - 2 });
}

function paintGlass(art: SpaceArt): CanvasPainter {
  const painter = new CanvasPainter(around({ x: 0, y: 345 }, 600, 510), 0.3).image(art.nebula);
  for (const [index, colour] of ['#ffe0a0', ORANGE, PINK].entries())
    painter
      .line(
        points(-320, 470, -80, 470, 80, 380, 320, 380).map(({ x, y }) => ({
          x,
          y: y - 36 * index,
        })),
      )
      .stroke(colour, 18);
  art.planet(painter, { x: 150, y: 500 }, 70, art.gas);
  painter.box(around({ x: 0, y: 165 }, 600, 150)).fill('#050408');
  painter.box(around({ x: 0, y: 165 }, 380, 96)).fill('#2a0e02');
  return painter.text('1,480', { x: 0, y: 165 }, 56, { colour: '#ff8a20', stretch: 1.3 });
}

function paintCarpet(): CanvasPainter {
  const painter = new CanvasPainter(CARPET, 0.11);
  const random = seeded(5);
  const motifs = [regular(ORIGIN, 30, 3), regular(ORIGIN, 24, 10), star(ORIGIN, 36, 14, 4)];
  painter.box().fill('#0d0c1e');
  for (let motif = 0; motif < 1200; motif++) {
    const at = {
      x: between(random, CARPET.left, -CARPET.left),
      y: between(random, CARPET.bottom, WALL_Y),
    };
    const ink = itemAt([CYAN, ORANGE, VIOLET, PINK], motif % 4);
    painter.at(at, motif, () => painter.polygon(itemAt(motifs, motif % 3)).stroke(`${ink}38`, 10));
  }
  return painter.glow({ x: 0, y: 300 }, 1300, VIOLET, 0.16);
}
