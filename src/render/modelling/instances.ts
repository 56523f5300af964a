import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  type BufferGeometry,
  type Material,
} from 'three';

/** Copies of one shape, each with its own values. `attributes` names them in order, with sizes. */
export function instancedMesh(
  capacity: number,
  attributes: Record<string, number>,
  material: Material,
  shape: BufferGeometry = new PlaneGeometry(2, 2),
): { mesh: Mesh<InstancedBufferGeometry>; buffer: InstancedInterleavedBuffer } {
  const stride = Object.values(attributes).reduce((sum, size) => sum + size);
  const buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * stride), stride);
  const geometry = new InstancedBufferGeometry().setIndex(shape.index);
  geometry.instanceCount = capacity;
  Object.assign(geometry.attributes, shape.attributes);
  geometry.userData = shape.userData;
  let offset = 0;
  for (const [name, size] of Object.entries(attributes)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
    offset += size;
  }
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  return { mesh, buffer };
}

/**
 * An instanced mesh that is refilled in each frame. Its shape defaults to a square from -1 to 1.
 */
export class Instances {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  readonly buffer: InstancedInterleavedBuffer;
  private written = 0;
  private readonly range = { start: 0, count: 0 };

  /** Each of the `attributes` is a vec4. */
  constructor(
    capacity: number,
    attributes: readonly string[],
    material: Material,
    shape?: BufferGeometry,
  ) {
    const sizes = Object.fromEntries(attributes.map((name) => [name, 4]));
    ({ mesh: this.mesh, buffer: this.buffer } = instancedMesh(capacity, sizes, material, shape));
    this.buffer.setUsage(DynamicDrawUsage);
    // Three.js would empty the list after each upload, and it would be made again in each frame.
    this.buffer.updateRanges.push(this.range);
    this.buffer.clearUpdateRanges = () => {};
  }

  /** The same instances again, in another material. */
  drawnWith(material: Material): Mesh {
    const mesh = new Mesh(this.mesh.geometry, material);
    mesh.frustumCulled = false;
    return mesh;
  }

  /** Writes the next attribute. Whatever does not fit is left out. */
  put(x: number, y: number, z: number, w: number): this {
    const { array } = this.buffer;
    if (this.written === array.length) return this;
    array[this.written++] = x;
    array[this.written++] = y;
    array[this.written++] = z;
    array[this.written++] = w;
    return this;
  }

  /** Writes one whole instance. For long loops: V8 boxes each fraction that is passed to `put`. */
  putAll(values: Float32Array): void {
    const { array } = this.buffer;
    if (this.written === array.length) return;
    array.set(values, this.written);
    this.written += values.length;
  }

  /** Shows what has been put since the last call. */
  commit(): void {
    this.mesh.geometry.instanceCount = this.written / this.buffer.stride;
    if (this.written === 0) return;
    this.range.count = this.written;
    this.buffer.needsUpdate = true;
    this.written = 0;
  }
}
