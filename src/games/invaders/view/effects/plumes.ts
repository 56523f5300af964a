import { BoxGeometry, Color, Float32BufferAttribute, type Vector3Like } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import vertexShader from '../../../../../shaders/games/invaders/plume.vert?raw';
import type { Instances } from '../../../../render/modelling/instances';
import { packColour, packVector } from '../pack';
import type { SceneBuilder } from '../scene-builder';

const CAPACITY = 160;
const VOXELS = { full: 30, simple: 9 };
const GOLDEN_RATIO = 0.618034;
const FIRE = new Color(0);

/** Streams of voxels for flames, smoke, exhausts and trails, in one draw. Put each in every frame. */
export class Plumes {
  private readonly batch: Instances;
  private readonly values = new Float32Array(12);

  constructor(builder: SceneBuilder) {
    // The golden ratio spreads any first few of them evenly along the stream.
    const cubes = Array.from({ length: VOXELS.full }, (_, index) =>
      new BoxGeometry().setAttribute(
        'stagger',
        new Float32BufferAttribute(new Float32Array(24).fill((index * GOLDEN_RATIO) % 1), 1),
      ),
    );
    this.batch = builder.batch(
      CAPACITY,
      ['place', 'tail', 'ink'],
      builder.voxelMaterial(1, { vertexShader }),
      mergeGeometries(cubes),
    );
    const { geometry } = builder.reflected(this.batch.mesh);
    builder.animate(() =>
      geometry.setDrawRange(0, 36 * VOXELS[builder.isSimple ? 'simple' : 'full']),
    );
  }

  /** `seed` makes one unlike the next. A `coolness` of 0 starts yellow, and one of 0.8 is all smoke. */
  fire(at: Vector3Like, tail: Vector3Like, radius: number, seed: number, coolness = 0): void {
    this.put(at, tail, radius, seed, FIRE, coolness);
  }

  put(
    at: Vector3Like,
    tail: Vector3Like,
    radius: number,
    seed: number,
    colour: Color,
    glow: number,
  ): void {
    const { values } = this;
    packVector(values, 0, at);
    values[3] = radius;
    packVector(values, 4, tail);
    values[7] = (seed * 7.31) % 64;
    packColour(values, 8, colour);
    values[11] = glow;
    this.batch.putAll(values);
  }
}
