import fragmentShader from '../../../../shaders/games/dodgeball/decal.frag?raw';
import decalVertex from '../../../../shaders/games/dodgeball/decal.vert?raw';
import turnChunk from '../../../../shaders/render/turn.glsl?raw';
import { Instances } from '../../../render/modelling/instances';
import { PREMULTIPLIED } from '../../../render/modelling/quads';
import { length, type Point } from '../../../sim/math';
import { HALF_HEIGHT } from '../rules/court';
import { Pen } from './pen';
import type { SceneBuilder } from './scene-builder';

const SHAPES = {
  SHADOW: 0,
  RING: 1,
  STREAK: 2,
  ARROWS: 3,
  LANE: 4,
  GAUGE: 5,
  DASHES: 6,
  CROSS: 7,
  LOW: 8,
  LEVEL: 9,
  OVERHEAD: 10,
};
/** How high a ball is over a stretch of its path: low enough to jump, level with the body, or overhead. */
export type PathShape = 'LOW' | 'LEVEL' | 'OVERHEAD';
/** As in decal.frag: a round shape is this share of its square. */
const EDGE = 0.75;
/** Two for each ball on a full court, and a warning for each that is coming. */
const CAPACITY = 1024;

/** Shadows and signs on the floor, redrawn in each frame. Later ones cover earlier ones. */
export class Decals extends Pen {
  protected readonly instances: Instances;

  constructor(private readonly builder: SceneBuilder) {
    super();
    const material = builder.lighting.material({
      vertexShader: turnChunk + decalVertex,
      fragmentShader,
      uniforms: { time: builder.time },
      defines: { ...SHAPES, HALF_HEIGHT: HALF_HEIGHT.toFixed(1) },
      ...PREMULTIPLIED,
    });
    this.instances = new Instances(CAPACITY, ['place', 'form', 'ink'], material);
    this.instances.mesh.renderOrder = -1;
    builder.scene.add(this.instances.mesh);
  }

  shadow(x: number, y: number, radius: number, opacity: number): void {
    this.opacity = opacity;
    this.put('SHADOW', x, y, 0, radius / EDGE, radius / EDGE);
  }

  ring(x: number, y: number, radius: number): void {
    this.put('RING', x, y, 0, radius / EDGE, radius / EDGE);
  }

  /** From its tail at x and y, along `heading`. */
  strip(
    shape: 'STREAK' | 'ARROWS' | 'LANE',
    x: number,
    y: number,
    heading: number,
    length: number,
    halfWidth: number,
  ): void {
    const half = length / 2;
    this.put(
      shape,
      x + Math.cos(heading) * half,
      y + Math.sin(heading) * half,
      heading,
      half,
      halfWidth,
    );
  }

  /** A ring of which `share` is filled. It ends on the camera's side, where no athlete hides it. */
  gauge(x: number, y: number, radius: number, thickness: number, share = 1): void {
    const size = radius / EDGE;
    this.put(
      'GAUGE',
      x,
      y,
      Math.PI * (1 - this.builder.turn / 2),
      size,
      size,
      share,
      thickness / size / 2,
    );
  }

  dashes(x: number, y: number, radius: number, thickness: number, count: number, turn = 0): void {
    const size = radius / EDGE;
    this.put('DASHES', x, y, turn, size, size, count, thickness / size / 2);
  }

  cross(x: number, y: number, radius: number): void {
    this.put('CROSS', x, y, 0, radius / EDGE, radius / EDGE);
  }

  /** A stretch that starts `before` metres along a path, and fades from `opacity` to the pen's. */
  path(
    shape: PathShape,
    from: Point,
    to: Point,
    halfWidth: number,
    before: number,
    opacity: number,
  ): void {
    const half = length(to.x - from.x, to.y - from.y) / 2;
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    this.put(
      shape,
      (from.x + to.x) / 2,
      (from.y + to.y) / 2,
      heading,
      half,
      halfWidth,
      before + half,
      opacity,
    );
  }

  private put(
    shape: keyof typeof SHAPES,
    x: number,
    y: number,
    heading: number,
    along: number,
    across: number,
    detail = 0,
    otherDetail = 0,
  ): void {
    const { red, green, blue, opacity } = this;
    this.instances
      .put(x, y, along, across)
      .put(heading, SHAPES[shape], detail, otherDetail)
      .put(red, green, blue, opacity);
  }
}
