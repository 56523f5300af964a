// The pier at night, only ever seen out of focus: planks, striped stalls and strings of bulbs.
import { BoxGeometry, type Mesh } from 'three';
import fragmentShader from '../../../../../shaders/games/pinball/boardwalk/fairground.frag?raw';
import { itemAt } from '../../../../sim/data';
import { lerp, type Point } from '../../../../sim/math';
import { MeshBatch, type Finish } from '../../../../render/modelling/mesh-batch';
import { block, ellipsoid } from '../../../../render/modelling/shapes';
import type { RaisedPoint } from '../../../../render/modelling/solids';
import { SIDES } from '../../rules/table/cabinet';
import { FLOOR_HEIGHT } from '../../view/dimensions';
import type { SceneBuilder } from '../../view/scene-builder';
import { BULB, CREAM, GOLD, RED, TEAL } from './palette';

const PLANKS = ['#8c6038', '#6c4424', '#a07040'];
const STALL = { x: 1420, y: 1150, spacing: 1060, width: 540, length: 900, height: 500, stripe: 90 };
const FESTOON = [BULB, '#ff3c14', BULB, '#38d0b4'];

function lamp(colour: string): Finish {
  return { colour, glow: 1.5 };
}

export function buildRoom({ lighting }: SceneBuilder): Mesh {
  const room = new MeshBatch();
  for (let plank = -30; plank <= 30; plank++)
    room.add(
      new BoxGeometry(96, 7000, 4),
      { colour: itemAt(PLANKS, (plank + 30) % 3) },
      { x: 114 * plank, y: 2000 },
      FLOOR_HEIGHT,
    );
  for (const side of SIDES) {
    for (let stall = 0; stall < 3; stall++)
      buildStall(
        room,
        { x: side * STALL.x, y: STALL.y + stall * STALL.spacing },
        (stall + (side + 1) / 2) % 2 ? TEAL : RED,
      );
    festoon(
      room,
      { x: side * 380, y: 1500, height: 170 },
      { x: side * 1500, y: 1700, height: 200 },
      130,
    );
    festoon(room, { x: 0, y: 2300, height: 820 }, { x: side * 2400, y: 2000, height: 700 }, 260);
  }
  return room.mesh(lighting.perPixel(fragmentShader));
}

function buildStall(room: MeshBatch, { x, y }: Point, colour: string): void {
  const { width, length, height, stripe } = STALL;
  const eaves = FLOOR_HEIGHT + height;
  const canvas = (index: number): Finish => ({ colour: index % 2 ? CREAM : colour });
  for (let index = 0; index < length / stripe; index++)
    room.add(
      block(width, stripe, height),
      canvas(index),
      { x, y: y - length / 2 + (index + 0.5) * stripe },
      FLOOR_HEIGHT,
    );
  for (let index = 0; index < width / stripe; index++)
    room.add(
      block(stripe, 10, height),
      canvas(index),
      { x: x - width / 2 + (index + 0.5) * stripe, y: y - length / 2 },
      FLOOR_HEIGHT,
    );
  room.add(block(width + 50, length + 50, 30), { colour: '#301008' }, { x, y }, eaves);
  const bulb = (at: Point): MeshBatch =>
    room.add(ellipsoid(17, 17, 17, 10), lamp(BULB), at, eaves - 10);
  for (let index = -3; index <= 3; index++)
    bulb({ x: x - Math.sign(x) * (width / 2 + 40), y: y + 145 * index });
  for (let index = -1; index <= 1; index++) bulb({ x: x + 150 * index, y: y - length / 2 - 40 });
  // Balloons for prizes.
  for (let index = 0; index < 5; index++) {
    const at = { x: x + 400 * ((index * 0.755) % 1) - 200, y: y + 170 * (index - 2) };
    room.add(
      ellipsoid(46, 46, 52, 8),
      { colour: itemAt([RED, GOLD, TEAL], index % 3), shade: 0.5 },
      at,
      eaves + 80,
    );
  }
}

function festoon(room: MeshBatch, from: RaisedPoint, to: RaisedPoint, sag: number): void {
  const count = 16;
  for (let index = 0; index < count; index++) {
    const share = (index + 0.5) / count;
    const at = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
    const height = lerp(from.height, to.height, share) - 4 * sag * share * (1 - share);
    room.add(ellipsoid(17, 17, 17, 10), lamp(itemAt(FESTOON, index % FESTOON.length)), at, height);
  }
}
