import type { Color } from 'three';
import fragmentShader from '../../../../shaders/games/spinner/mark.frag?raw';
import vertexShader from '../../../../shaders/games/spinner/mark.vert?raw';
import type { Point } from '../../../sim/math';
import { Instances } from '../../../render/modelling/instances';
import { AS_LIGHT } from '../../../render/modelling/quads';
import type { SceneBuilder } from './scene-builder';

const SHAPES = { DOT: 0, RING: 1, DASHED_RING: 2, STREAK: 3 };
/** As in mark.frag: a ring is this share of its square. */
const EDGE = 0.8;
const CAPACITY = 480;

/** Small shapes of light, redrawn in each frame: the aim line, streaks and gauges. */
export class Marks {
  private readonly instances: Instances;
  private readonly ink = { red: 0, green: 0, blue: 0, z: 0 };

  constructor(builder: SceneBuilder) {
    const material = builder.material({
      vertexShader,
      fragmentShader,
      defines: SHAPES,
      ...AS_LIGHT,
    });
    this.instances = new Instances(CAPACITY, ['place', 'look', 'tail'], material);
    builder.addLayer(this.instances.mesh, 'marks');
  }

  /** Sets the colour and depth of the marks that follow. `paleness` mixes in white. */
  pen(colour: Color, brightness: number, paleness = 0, z = 0): this {
    this.ink.red = (colour.r + paleness) * brightness;
    this.ink.green = (colour.g + paleness) * brightness;
    this.ink.blue = (colour.b + paleness) * brightness;
    this.ink.z = z;
    return this;
  }

  draw(shape: keyof typeof SHAPES, x: number, y: number, radius: number, tail?: Point): this {
    const { red, green, blue, z } = this.ink;
    this.instances
      .put(x, y, z, radius / EDGE)
      .put(red, green, blue, SHAPES[shape])
      .put(tail?.x ?? 0, tail?.y ?? 0, 0, 0);
    return this;
  }

  commit(): void {
    this.instances.commit();
  }
}
