import type { Color } from 'three';
import fragmentShader from '../../../../shaders/games/dodgeball/decal.frag?raw';
import decalVertex from '../../../../shaders/games/dodgeball/decal.vert?raw';
import turnChunk from '../../../../shaders/render/turn.glsl?raw';
import { Instances } from '../../../render/modelling/instances';
import { PREMULTIPLIED } from '../../../render/modelling/quads';
import { HALF_HEIGHT } from '../rules/court';
import type { SceneBuilder } from './scene-builder';

const SHAPES = { SHADOW: 0, RING: 1, STREAK: 2, ARROWS: 3, LANE: 4 };
/** As in decal.frag: a round shape is this share of its square. */
const EDGE = 0.75;
/** Two for each ball on a full court, and a warning for each that is coming. */
const CAPACITY = 1024;

/** Shadows and signs on the floor, redrawn in each frame. Later ones cover earlier ones. */
export class Decals {
  private readonly instances: Instances;
  private readonly pen = { red: 0, green: 0, blue: 0, opacity: 1 };

  constructor(builder: SceneBuilder) {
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

  ink({ r, g, b }: Color, brightness: number, opacity: number): this {
    const { pen } = this;
    pen.red = r * brightness;
    pen.green = g * brightness;
    pen.blue = b * brightness;
    pen.opacity = opacity;
    return this;
  }

  shadow(x: number, y: number, radius: number, opacity: number): void {
    this.pen.opacity = opacity;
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

  commit(): void {
    this.instances.commit();
  }

  private put(
    shape: keyof typeof SHAPES,
    x: number,
    y: number,
    heading: number,
    along: number,
    across: number,
  ): void {
    const { red, green, blue, opacity } = this.pen;
    this.instances
      .put(x, y, along, across)
      .put(heading, SHAPES[shape], 0, 0)
      .put(red, green, blue, opacity);
  }
}
