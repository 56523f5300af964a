// The brick walls, the door, and the neon signs that light them.
import { PlaneGeometry } from 'three';
import { STEADY_LAMP } from '../../render/effects/lighting';
import { CanvasPainter, faded } from '../../render/modelling/canvas-painter';
import { MeshBatch } from '../../render/modelling/mesh-batch';
import { points } from '../../render/modelling/outlines';
import { upright } from '../../render/modelling/solids';
import { TAU } from '../../sim/math';
import { between, seeded } from '../../sim/random';
import { CabinetKit } from './cabinet-kit';
import { BEAM_XS, DOOR, ROOM } from './layout';
import { bounceTubes, doorTubes, farTubes, signTubes, type Tube } from './neon-sign';
import { CYAN, ORANGE, PINK, VIOLET, YELLOW, type SceneBuilder } from './scene-builder';

const BRICK = { width: 0.26, height: 0.095 };
const LENGTH = ROOM.farX - ROOM.doorX;
const WIDTH = ROOM.wallY - ROOM.backY;
/** The far wall is painted as if it went on from the long one, with its sign here. */
const FAR_SIGN_X = ROOM.farX + 2;
/** The front and the back wall borrow a stretch of the paint that has no sign. */
const FRONT = { halfWidth: 4.4, paintX: 10 };

/** The light that falls on the bricks is painted first, and the bricks are laid over it. */
function paintWalls(tubes: readonly Tube[], anisotropy: number): CanvasPainter {
  const area = { left: ROOM.doorX - 1, bottom: 0, width: LENGTH + WIDTH + 1, height: ROOM.height };
  const painter = new CanvasPainter(area, 90, anisotropy);
  const random = seeded(8);
  painter.box().fill('#2e1e2c');
  painter.context.globalCompositeOperation = 'lighter';
  for (const [index, x] of BEAM_XS.entries())
    painter.glow({ x: x - 0.3, y: 2.3 }, 2, index > 2 ? CYAN : VIOLET, 0.2);
  painter.glow({ x: -5.8, y: 2.2 }, 2.4, YELLOW, 0.14);
  painter.glow({ x: 1.1, y: 3 }, 3.6, PINK, 0.36).glow({ x: FAR_SIGN_X, y: 2.8 }, 3.4, ORANGE, 0.4);
  for (const { line, colour } of tubes)
    for (const width of [0.42, 0.28, 0.15])
      painter.line(line).stroke(faded(colour, 0.012 / width), width);
  painter.context.globalCompositeOperation = 'source-over';
  for (let row = 0; row * BRICK.height < area.height; row++) {
    for (
      let left = area.left - (row % 2) * (BRICK.width / 2);
      left < area.left + area.width;
      left += BRICK.width
    ) {
      painter
        .box({ left, bottom: row * BRICK.height, ...BRICK })
        .fill(faded('#000000', between(random, 0, 0.36)))
        .stroke('#00000080', 0.014);
    }
  }
  return painter;
}

function addTubes(kit: CabinetKit, tubes: readonly Tube[]): void {
  for (const { line, colour, radius } of tubes)
    kit.edging(line, radius, kit.finish(colour, 4), -0.08);
}

export function buildRoom(builder: SceneBuilder): void {
  const { doorX, farX, wallY, backY, height } = ROOM;
  const { lighting } = builder;
  const buzz = lighting.lamp(
    ({ time }) => 0.96 + 0.04 * Math.sin(time * 31) * Math.sin(time * 2.3),
  );
  const signs = new CabinetKit(builder.fixtures, buzz);
  const tubes = signTubes();
  const paint = paintWalls(tubes, builder.quality.anisotropy);
  const walls = new CabinetKit(new MeshBatch(), STEADY_LAMP);
  /** From `left` to `right` in the kit's frame, with the paint from `paintX` further on. */
  const addWall = (kit: CabinetKit, left: number, right: number, paintX = 0, bottom = 0): void => {
    const plane = new PlaneGeometry(
      right - left,
      height - bottom,
      Math.ceil(2 * (right - left)),
      8,
    );
    paint.project(plane.translate((left + right) / 2 + paintX, (height + bottom) / 2, 0));
    kit.add(upright(plane), { colour: '#ffffff', roughness: 1, glow: 0.85 }, [-paintX, 0, 0]);
  };

  addWall(walls.at([0, wallY, 0]), doorX, farX);
  addTubes(signs.at([0, wallY, 0]), tubes);
  lighting.pool({ x: 1.1, y: wallY }, { colour: PINK, radius: 3.5, strength: 0.35 });
  for (let x = doorX; x < farX; x += LENGTH / 4)
    addWall(walls.at([x, backY, 0]), 0, LENGTH / 4, FRONT.paintX - FRONT.halfWidth);
  addTubes(signs.at([doorX + 0.5, backY + 0.16, 0]), bounceTubes(LENGTH / 2));
  for (const x of [-6, -3, 0])
    lighting.pool({ x, y: backY }, { colour: PINK, radius: 2.6, strength: 1.1 });

  addWall(walls.at([farX, wallY, 0], 0, -TAU / 4), 0, WIDTH, farX);
  addTubes(signs.at([farX, wallY - (FAR_SIGN_X - farX), 0], 0, -TAU / 4), farTubes());
  lighting.pool({ x: farX, y: -1 }, { colour: ORANGE, radius: 3.5, strength: 0.8 });

  const front = walls.at([doorX - 0.02, DOOR.y, 0], 0, -TAU / 4);
  const [side, top] = [DOOR.width / 2, DOOR.height];
  addWall(front, -FRONT.halfWidth, -side, FRONT.paintX);
  addWall(front, side, FRONT.halfWidth, FRONT.paintX);
  addWall(front, -side, side, FRONT.paintX, top);
  const frame = {
    line: points(-side, 0.05, -side, top, side, top, side, 0.05),
    colour: CYAN,
    radius: 0.02,
  };
  addTubes(signs.at([doorX - 0.02, DOOR.y, 0], 0, -TAU / 4), [frame, ...doorTubes(top + 0.25)]);
  lighting.pool({ x: doorX - 1, y: DOOR.y }, { colour: PINK, radius: 4, strength: 2.4 });
  builder.addMesh(walls.batch, paint.texture);
}
