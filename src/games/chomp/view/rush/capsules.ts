import { Vector4, type Color, type ShaderMaterialParameters } from 'three';
import capsuleChunk from '../../../../../shaders/games/chomp/rush/capsule.glsl?raw';
import vertexShader from '../../../../../shaders/games/chomp/rush/capsule.vert?raw';
import type { Point } from '../../../../sim/math';
import type { AnyBuilder } from '../scene-builder';
import { WrappedInstances } from '../wrapped-instances';

/** Room for a ring's own width. */
const MARGIN = 0.15;

/** Flat shapes on the floor, each around a point or a line. See capsule.vert. */
export class Capsules {
  readonly mesh;
  protected readonly form = new Vector4();
  protected readonly fill = new Vector4();
  private readonly place = new Vector4();
  private readonly ink = new Vector4();
  private readonly instances: WrappedInstances;

  constructor(builder: AnyBuilder, count: number, shaders: ShaderMaterialParameters) {
    const { place, form, ink, fill } = this;
    const material = builder.material({
      ...shaders,
      vertexShader,
      fragmentShader: capsuleChunk + shaders.fragmentShader,
      defines: { ...shaders.defines, MARGIN },
    });
    this.instances = new WrappedInstances(count, { place, form, ink, fill }, material);
    this.mesh = this.instances.mesh;
  }

  commit(): void {
    this.instances.commit();
  }

  /** With the present `form` and `fill`. It reaches `arm` to each side of `at`. */
  protected add(at: Point, arm: Point, colour: Color, strength: number, alpha: number): void {
    this.place.set(0, 0, arm.x, arm.y);
    this.ink.set(colour.r * strength, colour.g * strength, colour.b * strength, alpha);
    this.instances.add(at, this.form.x + MARGIN + Math.abs(arm.x) + Math.abs(arm.y));
  }
}
