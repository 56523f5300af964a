import { Color, Euler, Matrix4, Quaternion, Vector3, type Vector3Tuple } from 'three';
import type { Work } from '../../../../platform/pacing';
import type { Instances } from '../../../../render/modelling/instances';
import vertexShader from '../../../../../shaders/games/invaders/voxel.vert?raw';
import { packColour } from '../pack';
import { DEPTH_SHARES, ORDER, type SceneBuilder } from '../scene-builder';
import type { Side } from './faces';
import { meshOf } from './mesher';
import { piecesOf, type Piece } from './pieces';
import type { Sculpture } from './sculpture';

/** A rigid part that swings to and fro. It is given for the right side, and mirrored on the left. */
export interface Limb {
  pivot: Vector3Tuple;
  axis: Vector3Tuple;
  /** In radians: how far it swings each way, and how far it is behind the model's `beat`. */
  swing: number;
  lag?: number;
}

export interface ModelOptions {
  /** The most copies in one frame. */
  capacity?: number;
  /** Its share of the key light. */
  key?: number;
  hidden?: readonly Side[];
  /** Up to five. */
  limbs?: readonly Limb[];
  /** Whether it is drawn over solids that are a little nearer, so that no burst hides it. */
  isOverDebris?: boolean;
  /** Whether it is drawn over everything else, wherever it is. */
  isInFront?: boolean;
  isReflected?: boolean;
}

const LIMB_COUNT = 6;
const BODY: Limb = { pivot: [0, 0, 0], axis: [0, 0, 1], swing: 0 };
const MATRIX = new Matrix4();
const TURN = new Quaternion();

/** Copies of one sculpture in one draw. In each frame, set a copy's fields and `put` it, which resets them. */
export class VoxelModel {
  readonly position = new Vector3();
  /** It rolls about z, then pitches about x, and then yaws about y. */
  readonly rotation = new Euler(0, 0, 0, 'YXZ');
  readonly scale = new Vector3(1, 1, 1);
  /** Multiplies the paints that are tinted. */
  readonly tint = new Color();
  /** From 0 to 1: how white-hot it is, and how much of it is charred. */
  flash = 0;
  wear = 0;
  /** These multiply its paints' glow, and their colours. */
  glow = 1;
  brightness = 1;
  /** The angle whose sine swings its limbs. */
  beat = 0;
  private readonly values = new Float32Array(20);

  static *build(
    builder: SceneBuilder,
    sculpture: Sculpture,
    options: ModelOptions = {},
  ): Work<VoxelModel> {
    const { capacity = 1, key = 1, hidden = [], limbs = [], isInFront = false } = options;
    const all = Array.from({ length: LIMB_COUNT }, (_, index) => limbs[index - 1] ?? BODY);
    const material = builder.voxelMaterial(key, {
      vertexShader,
      defines: { IS_MODEL: true, LIMB_COUNT },
      uniforms: {
        pivots: { value: new Float32Array(all.flatMap(({ pivot, lag = 0 }) => [...pivot, lag])) },
        swings: {
          value: new Float32Array(
            all.flatMap(({ axis, swing }) => [...new Vector3(...axis).normalize(), swing]),
          ),
        },
        depthShare: {
          value: isInFront
            ? DEPTH_SHARES.inFront
            : options.isOverDebris
              ? DEPTH_SHARES.overDebris
              : 1,
        },
      },
      transparent: isInFront,
    });
    const shape = yield* meshOf(sculpture, hidden);
    const copies = builder.batch(
      capacity,
      ['rowX', 'rowY', 'rowZ', 'look', 'ink'],
      material,
      shape,
    );
    if (isInFront) copies.mesh.renderOrder = ORDER.inFront;
    if (options.isReflected) builder.reflected(copies.mesh);
    return new VoxelModel(copies, piecesOf(sculpture));
  }

  /** `pieces` are what `Debris.shatter` breaks it into. */
  private constructor(
    private readonly copies: Instances,
    readonly pieces: readonly Piece[],
  ) {}

  /** With a `parent`, its position, rotation and scale are within that. */
  put(parent?: Matrix4): void {
    const { values, tint } = this;
    MATRIX.compose(this.position, TURN.setFromEuler(this.rotation), this.scale);
    if (parent) MATRIX.premultiply(parent);
    values.set(MATRIX.transpose().elements);
    values[12] = this.flash;
    values[13] = this.wear;
    values[14] = this.glow;
    values[15] = this.beat;
    packColour(values, 16, tint);
    values[19] = this.brightness;
    this.copies.putAll(values);
    this.clear();
  }

  /** Resets the fields of a copy that is not to be drawn after all. */
  clear(): void {
    this.position.setScalar(0);
    this.rotation.set(0, 0, 0, 'YXZ');
    this.scale.setScalar(1);
    this.tint.setScalar(1);
    this.flash = this.wear = this.beat = 0;
    this.glow = this.brightness = 1;
  }
}
