import { ShaderMaterial, type Camera, type Vector2, type WebGLRenderer } from 'three';
import fragmentShader from '../../../shaders/render/pipeline/debug-draw.frag?raw';
import vertexShader from '../../../shaders/render/pipeline/debug-draw.vert?raw';
import type { Point } from '../../sim/math';
import { Instances } from '../modelling/instances';
import type { Renderer } from '../renderer';
import type { FieldTransform } from '../camera/field-transform';

/** On the field, or above it. */
export type FieldPoint = Point & { height?: number };

export interface Pen {
  /** sRGB, from 0 to 1. */
  colour: readonly [number, number, number];
  /** In CSS pixels. */
  width: number;
}

const MOST_STROKES = 24_000;
/** In CSS pixels. */
const CASING = '2.2';
const SHADE: Pen = { colour: [0, 0, 0], width: 20_000 };

/** Lines and dots in a game's field, drawn over the finished picture so that nothing hides them. */
export class DebugDraw {
  private readonly strokes: Instances;

  /** `window` is the canvas's size in CSS pixels, which its owner keeps current. */
  constructor(
    private readonly webgl: WebGLRenderer,
    window: Vector2,
  ) {
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      defines: { CASING },
      uniforms: { window: { value: window } },
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
    });
    this.strokes = new Instances(MOST_STROKES, ['start', 'end', 'ink'], material);
  }

  line(from: FieldPoint, to: FieldPoint, pen: Pen, opacity = 1): void {
    this.add(from, to, pen, opacity, 0);
  }

  /** As wide as the pen. `hole` is the share of that which is left open. */
  dot(at: FieldPoint, pen: Pen, opacity = 1, hole = 0): void {
    this.add(at, at, pen, opacity, hole);
  }

  /** Darkens the whole picture, under the strokes that follow. `about` is any place in sight. */
  shade(about: FieldPoint, opacity: number): void {
    this.dot(about, SHADE, opacity);
  }

  /** Draws on the canvas what has been added since the last call. */
  present(camera: Camera, { x, y, z, scale, lean = 0 }: FieldTransform): void {
    const { mesh } = this.strokes;
    mesh.position.set(x, y, z);
    mesh.rotation.x = -lean;
    mesh.scale.setScalar(scale);
    this.strokes.commit();
    this.webgl.render(mesh, camera);
  }

  private add(
    from: FieldPoint,
    to: FieldPoint,
    { colour, width }: Pen,
    opacity: number,
    hole: number,
  ): void {
    this.strokes
      .put(from.x, from.y, from.height ?? 0, width / 2)
      .put(to.x, to.y, to.height ?? 0, (hole * width) / 2)
      .put(colour[0], colour[1], colour[2], opacity);
  }
}

const made = new WeakMap<Renderer, DebugDraw>();

/** A renderer's one. It is not a member, because plain play never needs its code. */
export function debugDrawOf(renderer: Renderer): DebugDraw {
  const debugDraw = made.get(renderer) ?? new DebugDraw(renderer.webgl, renderer.window);
  made.set(renderer, debugDraw);
  return debugDraw;
}
