// The spectators of every venue, as one instanced mesh.
import { Box3, Color, CylinderGeometry, Vector3, Vector4, type BufferGeometry } from 'three';
import fragmentShader from '../../../../shaders/games/dodgeball/crowd.frag?raw';
import crowdShader from '../../../../shaders/games/dodgeball/crowd.vert?raw';
import gloomChunk from '../../../../shaders/games/dodgeball/gloom.glsl?raw';
import lightMapChunk from '../../../../shaders/render/light-map.glsl?raw';
import turnChunk from '../../../../shaders/render/turn.glsl?raw';
import { CulledInstances } from '../../../render/detail/instance-culling';
import { MeshBatch } from '../../../render/modelling/mesh-batch';
import { ORIGIN, regular } from '../../../render/modelling/outlines';
import { Quads } from '../../../render/modelling/quads';
import { flat, upright } from '../../../render/modelling/solids';
import { itemAt } from '../../../sim/data';
import { between, pick, seeded, uniform } from '../../../sim/random';
import { matt } from './palette';
import type { SceneBuilder } from './scene-builder';

export interface Seat {
  place: Vector3;
  /** At 0 it faces the camera. */
  angle: number;
  /** Multiplies the light that falls on it. */
  brightness: number;
}

interface Looks {
  /** For each team. The first team's fans are mostly on the left. */
  shirts: readonly (readonly string[])[];
  isFloating?: boolean;
}

/** A fan's parts, which crowd.vert reads from where a finish keeps its lamp. From the shoes on they are discs. */
const PARTS = { LEGS: 0, SLEEVE: 1, SHOE: 2, HAND: 3, SHIRT: 4, HEAD: 5 };
const SKINS = ['#f2c49e', '#e8b088', '#d49a68', '#b07548', '#8a5836'];
const ALIEN_SKINS = ['#8fdc8a', '#b79cf0', '#7fd4e0'];
const HAIRS = ['#201814', '#201814', '#5a341c', '#b88434', '#a04420'];
const IN_CAPS = 0.3;
/** How many times wider than a head a floating fan's glass helmet is. */
const HELMET = 1.25;

/** Seated at the origin, facing -y, with straight arms and legs for the shader to bend. */
function fanShape(): BufferGeometry {
  const batch = new MeshBatch();
  const add = (geometry: BufferGeometry, part: keyof typeof PARTS, x: number, z: number): void => {
    batch.add(geometry, { ...matt('#46527c'), lamp: PARTS[part] }, { x, y: 0 }, z);
  };
  const tube = (top: number, bottom: number, length: number): BufferGeometry =>
    upright(new CylinderGeometry(top, bottom, length, 4, 1, true));
  const disc = (radius: number, sides: number): BufferGeometry =>
    flat(regular(ORIGIN, radius, sides), 0);
  add(disc(0.31, 14), 'HEAD', 0, 0.86);
  add(disc(0.32, 10), 'SHIRT', 0, 0.32);
  for (const side of [-1, 1]) {
    add(tube(0.11, 0.08, 0.42), 'SLEEVE', side * 0.3, 0.33);
    add(disc(0.1, 6), 'HAND', side * 0.3, 0.07);
    add(tube(0.14, 0.1, 0.5), 'LEGS', side * 0.13, -0.1);
    add(disc(0.11, 6), 'SHOE', side * 0.14, -0.38);
  }
  const shape = batch.geometry();
  // It has no triangle to spare, and a disc would be mistaken for something flat.
  shape.userData = {};
  return shape;
}

/** With room to leap up, with both arms flung wide. */
function fanBounds(seat: Float32Array): Box3 {
  const bounds = new Box3(new Vector3(-1.1, -1.1, -0.9), new Vector3(1.1, 1.1, 2.1));
  return bounds.translate(new Vector3().fromArray(seat));
}

export class Crowd {
  /** From 0 to 1: the first team's fans' excitement and dismay, and then the second's. */
  readonly mood = new Vector4();
  /** What they watch. */
  readonly focus = new Vector3();

  constructor(builder: SceneBuilder, seats: readonly Seat[], { shirts, isFloating }: Looks) {
    const random = seeded(7);
    const material = builder.lighting.material({
      vertexShader: turnChunk + gloomChunk + lightMapChunk + crowdShader,
      fragmentShader,
      uniforms: { time: builder.time, mood: { value: this.mood }, focus: { value: this.focus } },
      defines: { ...PARTS, HELMET, IS_FLOATING: Boolean(isFloating) },
    });
    const attributes = { seat: 4, shirt: 4, skin: 4, hair: 4 };
    const fans = new Quads(seats.length, attributes, material, fanShape());
    const anyOf = (colours: readonly string[]): Color => new Color(pick(random, colours));
    const skins = isFloating ? [...SKINS, ...ALIEN_SKINS] : SKINS;
    // Front rows first, which are the last to be left out.
    for (const { place, angle, brightness } of seats.toSorted((a, b) => a.place.z - b.place.z)) {
      const team = place.x > between(random, -4, 4) ? shirts.length - 1 : 0;
      const colours = itemAt(shirts, team);
      const hair = anyOf(uniform(random) < IN_CAPS ? colours : HAIRS);
      const seat = [...place, angle + between(random, -0.3, 0.3)];
      const shirt = [...anyOf(colours), between(random, 0.1, 1)];
      fans.add(...seat, ...shirt, ...anyOf(skins), team, ...hair, brightness);
    }
    builder.scene.add(new CulledInstances(fans, fanBounds, 0.4));
  }
}
