import type { Color } from 'three';
import fragmentShader from '../../../../shaders/games/invaders/glow.frag?raw';
import vertexShader from '../../../../shaders/games/invaders/glow.vert?raw';
import type { Point } from '../../../sim/math';
import { Instances } from '../../../render/modelling/instances';
import { PREMULTIPLIED } from '../../../render/modelling/quads';
import type { SceneBuilder } from './scene-builder';

const SHAPES = {
  SOFT: 0,
  STAR: 1,
  TAIL: 2,
  BOLT: 3,
  DIAMOND: 4,
  SHIELD: 5,
  FLAME: 6,
  SMOKE: 7,
  SHAFT: 8,
  LANE: 9,
  BEAM: 10,
  BAR: 11,
  RETICLE: 12,
  CROSS: 13,
};
type Shape = keyof typeof SHAPES;

/** Where each value is in an instance. */
// prettier-ignore
const FIELDS = {
  x: 0, y: 1, z: 2, turn: 3,
  halfWidth: 4, halfHeight: 5, shape: 6, variety: 7,
  red: 8, green: 9, blue: 10, dimming: 11,
};
const CAPACITY = 1200;
/** These cover many pixels, so each has a shader of its own. They are drawn first, in this order. */
const LARGE_SHAPES: readonly Shape[] = ['SHAFT', 'SMOKE', 'FLAME'];

/** Light, fire and smoke, redrawn in each frame. Later ones cover earlier ones. */
export class Glows {
  /** One for each of `LARGE_SHAPES`, and the last for all the others. */
  private readonly layers: Instances[];
  private readonly pen = new Float32Array(Object.keys(FIELDS).length);

  constructor(builder: SceneBuilder) {
    const layer = (defines: object): Instances => {
      const shaders = { vertexShader, fragmentShader, defines: { ...SHAPES, ...defines } };
      const material = builder.material({ ...shaders, ...PREMULTIPLIED });
      const instances = new Instances(CAPACITY, ['place', 'form', 'ink'], material);
      builder.scene.add(instances.mesh);
      return instances;
    };
    this.layers = [...LARGE_SHAPES.map((shape) => layer({ ONLY_SHAPE: shape })), layer({})];
  }

  /**
   * Sets the colour of what follows, and resets its z to 0. `dimming` darkens what is behind, up to
   * 1.
   */
  ink({ r, g, b }: Color, brightness: number, dimming = 0): this {
    const { pen } = this;
    pen[FIELDS.red] = r * brightness;
    pen[FIELDS.green] = g * brightness;
    pen[FIELDS.blue] = b * brightness;
    pen[FIELDS.dimming] = dimming;
    pen[FIELDS.z] = 0;
    return this;
  }

  /** `variety` makes one flame unlike the next, and is how full a bar is. */
  at(z: number, variety = 0): this {
    this.pen[FIELDS.z] = z;
    this.pen[FIELDS.variety] = variety;
    return this;
  }

  put(
    shape: Shape,
    x: number,
    y: number,
    halfWidth: number,
    halfHeight = halfWidth,
    turn = 0,
  ): void {
    const { pen } = this;
    pen[FIELDS.x] = x;
    pen[FIELDS.y] = y;
    pen[FIELDS.turn] = turn;
    pen[FIELDS.halfWidth] = halfWidth;
    pen[FIELDS.halfHeight] = halfHeight;
    pen[FIELDS.shape] = SHAPES[shape];
    this.layers.at(LARGE_SHAPES.indexOf(shape))?.putAll(pen);
  }

  /** With its head at `head`, and its tail `length` behind it, against the way of `vx` and `vy`. */
  streak(
    shape: Shape,
    head: Point,
    { vx, vy }: { vx: number; vy: number },
    halfWidth: number,
    length: number,
  ): void {
    const back = length / 2 / (Math.hypot(vx, vy) || 1);
    this.put(
      shape,
      head.x - vx * back,
      head.y - vy * back,
      halfWidth,
      length / 2,
      Math.atan2(-vx, vy),
    );
  }

  commit(): void {
    for (const layer of this.layers) layer.commit();
  }
}
