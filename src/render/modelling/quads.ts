import {
  AdditiveBlending,
  DoubleSide,
  ShaderMaterial,
  type BufferGeometry,
  type InstancedBufferGeometry,
  type InstancedInterleavedBuffer,
  type Mesh,
  type ShaderMaterialParameters,
} from 'three';
import { instancedMesh } from './instances';

/** Additive blending, for glows that hide nothing. */
export const AS_LIGHT = { blending: AdditiveBlending, transparent: true, depthWrite: false };

/** For a shader whose colour is already multiplied by its alpha, so that it can both dim and add light. */
export const PREMULTIPLIED = { transparent: true, premultipliedAlpha: true, depthWrite: false };

/** For a transparent material. Without `forceSinglePass`, Three would draw each side in turn. */
export const BOTH_SIDES = { side: DoubleSide, forceSinglePass: true } as const;

export function lightMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
  return new ShaderMaterial({ ...AS_LIGHT, ...parameters });
}

/** Instances that are written once. Their shape defaults to a square from -1 to 1. */
export class Quads {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  readonly buffer: InstancedInterleavedBuffer;

  /** The arguments are those of `instancedMesh`. */
  constructor(
    capacity: number,
    attributes: Record<string, number>,
    material: ShaderMaterial,
    shape?: BufferGeometry,
  ) {
    ({ mesh: this.mesh, buffer: this.buffer } = instancedMesh(
      capacity,
      attributes,
      material,
      shape,
    ));
    this.mesh.geometry.instanceCount = 0;
  }

  get isFull(): boolean {
    return this.mesh.geometry.instanceCount === this.buffer.count;
  }

  /** Throws when it is full. */
  add(...values: number[]): void {
    const { buffer, mesh } = this;
    buffer.set(values, mesh.geometry.instanceCount * buffer.stride);
    buffer.needsUpdate = true;
    mesh.geometry.instanceCount++;
  }
}
