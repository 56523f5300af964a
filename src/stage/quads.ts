import {
  AdditiveBlending,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';

/** For whatever adds light and hides nothing. */
export function lightMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
  return new ShaderMaterial({
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
    ...parameters,
  });
}

/** A fixed pool of instanced squares, from -1 to 1. When it is full, the oldest is used again. */
export class Quads {
  readonly mesh: Mesh;
  private readonly buffer: InstancedInterleavedBuffer;
  private next = 0;

  /** `attributes` names each instance's values, in order, with their sizes. */
  constructor(
    private readonly capacity: number,
    attributes: Record<string, number>,
    material: ShaderMaterial,
  ) {
    const stride = Object.values(attributes).reduce((sum, size) => sum + size);
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
    const square = new PlaneGeometry(2, 2);
    const geometry = new InstancedBufferGeometry().setIndex(square.index);
    geometry.instanceCount = capacity;
    for (const name of ['position', 'uv']) geometry.setAttribute(name, square.getAttribute(name));
    let offset = 0;
    for (const [name, size] of Object.entries(attributes)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = false;
  }

  add(...values: number[]): void {
    this.buffer.set(values, this.next * this.buffer.stride);
    this.buffer.needsUpdate = true;
    this.next = (this.next + 1) % this.capacity;
  }

  clear(): void {
    this.buffer.array.fill(0);
    this.buffer.needsUpdate = true;
  }
}
