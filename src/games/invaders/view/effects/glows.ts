import { Color, Vector3, type Vector3Like } from 'three';
import fragmentShader from '../../../../../shaders/games/invaders/glow.frag?raw';
import vertexShader from '../../../../../shaders/games/invaders/glow.vert?raw';
import type { Instances } from '../../../../render/modelling/instances';
import { PREMULTIPLIED } from '../../../../render/modelling/quads';
import { packVector } from '../pack';
import { DEPTH_SHARES, ORDER, type SceneBuilder } from '../scene-builder';

const SHAPES = { SOFT: 0, STREAK: 1, RING: 2 };
/** Behind the play pieces, over every solid, or over all but the bombs. */
const LAYERS = { backing: ORDER.backing, air: ORDER.glows, top: ORDER.halos };
const NO_TAIL = new Vector3();
const BLACK = new Color(0);

/** Light in the air, over the solids, in one draw. Put each in every frame. Large ones are slow on `low`. */
export class Glows {
  private readonly batch: Instances;
  private readonly values = new Float32Array(12);

  constructor(builder: SceneBuilder, capacity: number, layer: keyof typeof LAYERS = 'air') {
    const defines = { STREAK: SHAPES.STREAK.toFixed(1), RING: SHAPES.RING.toFixed(1) };
    const material = builder.material({
      vertexShader,
      fragmentShader,
      defines,
      ...PREMULTIPLIED,
      uniforms: { depthShare: { value: DEPTH_SHARES.backing } },
      depthTest: layer === 'backing',
    });
    this.batch = builder.batch(capacity, ['place', 'ink', 'tail'], material);
    this.batch.mesh.renderOrder = LAYERS[layer];
    if (layer === 'air') builder.reflected(this.batch.mesh);
  }

  soft(at: Vector3Like, radius: number, colour: Color, strength: number): void {
    this.put(SHAPES.SOFT, at, NO_TAIL, radius, colour, strength, 0);
  }

  /** It is brightest at `at`, and fades along `tail`. */
  streak(
    at: Vector3Like,
    tail: Vector3Like,
    halfWidth: number,
    colour: Color,
    strength: number,
  ): void {
    this.put(SHAPES.STREAK, at, tail, halfWidth, colour, strength, 0);
  }

  ring(at: Vector3Like, radius: number, colour: Color, strength: number): void {
    this.put(SHAPES.RING, at, NO_TAIL, radius, colour, strength, 0);
  }

  /** Darkens what is behind by up to `dimming`, from 0 to 1. */
  shadow(at: Vector3Like, radius: number, dimming: number): void {
    this.put(SHAPES.SOFT, at, NO_TAIL, radius, BLACK, 0, dimming);
  }

  private put(
    shape: number,
    at: Vector3Like,
    tail: Vector3Like,
    radius: number,
    colour: Color,
    strength: number,
    dimming: number,
  ): void {
    if (strength + dimming <= 0) return;
    const { values } = this;
    packVector(values, 0, at);
    values[3] = radius;
    values[4] = colour.r * strength;
    values[5] = colour.g * strength;
    values[6] = colour.b * strength;
    values[7] = shape;
    packVector(values, 8, tail);
    values[11] = dimming;
    this.batch.putAll(values);
  }
}
