import {
  BufferAttribute,
  Color,
  DoubleSide,
  PlaneGeometry,
  Vector4,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import fragmentShader from '../../../../shaders/games/invaders/voxel.frag?raw';
import vertexShader from '../../../../shaders/games/invaders/voxel.vert?raw';
import { TAU, type Point } from '../../../sim/math';
import { Instances } from '../../../render/modelling/instances';
import { wholeRows, type Paint, type Sprite } from '../drawings';
import { thinnable } from '../../../render/detail/scene-detail';
import type { SceneBuilder } from './scene-builder';

function column(
  { colour, depth, glow }: Paint,
  x: number,
  y: number,
  frame: number,
): BufferGeometry {
  const [width, length] = [1, 2 * depth];
  // Its right, top and front. See voxel.vert.
  const box = mergeGeometries([
    new PlaneGeometry(length, width).rotateY(TAU / 4).translate(width / 2, 0, 0),
    new PlaneGeometry(width, length).rotateX(-TAU / 4).translate(0, width / 2, 0),
    new PlaneGeometry(width, width).translate(0, 0, depth),
  ]).deleteAttribute('uv');
  const everywhere = (...values: number[]): BufferAttribute =>
    new BufferAttribute(
      Float32Array.from(
        { length: box.getAttribute('position').count * 4 },
        (_, index) => values[index % 4] ?? 0,
      ),
      4,
    );
  return box
    .setAttribute('cell', everywhere(x, y, 0, frame))
    .setAttribute('paint', everywhere(...new Color(colour).toArray(), glow));
}

/** Each mark of each frame becomes a column of its own depth, which gives the drawing relief. */
function voxelGeometry({ frames, paints }: Sprite): BufferGeometry {
  const geometry = mergeGeometries(
    frames.flatMap((half, frame) =>
      wholeRows(half).flatMap((row, line, rows) =>
        [...row].flatMap((mark, place) => {
          const paint = paints[mark];
          return paint
            ? [column(paint, place - (row.length - 1) / 2, (rows.length - 1) / 2 - line, frame)]
            : [];
        }),
      ),
    ),
  );
  // The fronts go first, since they are all that the coarsest detail draws.
  const index = [...(geometry.index?.array ?? [])];
  const isFront = (vertex: number): boolean => geometry.getAttribute('normal').getZ(vertex) > 0.5;
  return geometry.setIndex([
    ...index.filter(isFront),
    ...index.filter((vertex) => !isFront(vertex)),
  ]);
}

/** Copies of one figure, redrawn in each frame. */
export class Voxels {
  /** See voxel.vert. Set them before `put`, which clears them. */
  readonly pose = new Vector4(0, 0, 0, 0);
  readonly fate = new Vector4(0, 0, 0, 0);
  private readonly instances: Instances;
  private readonly values = new Float32Array(12);

  /** `size` is that of a voxel, in metres. */
  constructor(
    builder: SceneBuilder,
    sprite: Sprite,
    private readonly size: number,
    capacity: number,
  ) {
    const material = builder.material({ vertexShader, fragmentShader, side: DoubleSide });
    this.instances = new Instances(
      capacity,
      ['place', 'pose', 'fate'],
      material,
      voxelGeometry(sprite),
    );
    builder.scene.add(thinnable(this.instances.mesh, 1 / 3));
  }

  put({ x, y }: Point, scale = 1): void {
    const { pose, fate, values } = this;
    values[0] = x;
    values[1] = y;
    values[3] = this.size * scale;
    pose.toArray(values, 4);
    fate.toArray(values, 8);
    this.instances.putAll(values);
    pose.setScalar(0);
    fate.setScalar(0);
  }

  commit(): void {
    this.instances.commit();
  }
}
