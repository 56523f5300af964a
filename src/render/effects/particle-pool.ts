import type { Mesh, ShaderMaterial } from 'three';
import { itemAt } from '../../sim/data';
import { instancedMesh } from '../modelling/instances';

/**
 * Squares that their shader moves and ends by the clock. New ones take the first free places, so
 * that the dead at the end need not be drawn. When it is full, new ones replace live ones in turn.
 */
export class ParticlePool {
  readonly mesh: Mesh;
  private readonly instances: ReturnType<typeof instancedMesh>;
  private readonly endTimes: Float64Array;
  private time = 0;
  private next = 0;
  private replaced = 0;

  /** The arguments are those of `instancedMesh`. */
  constructor(capacity: number, attributes: Record<string, number>, material: ShaderMaterial) {
    this.instances = instancedMesh(capacity, attributes, material);
    this.mesh = this.instances.mesh;
    this.endTimes = new Float64Array(capacity);
    this.clear();
  }

  /** `values` is a list, because V8 would box each fraction that was passed by itself. */
  add(endTime: number, values: readonly number[]): void {
    const { endTimes } = this;
    const { buffer, mesh } = this.instances;
    while (this.next < endTimes.length && itemAt(endTimes, this.next) > this.time) this.next++;
    const place = this.next < endTimes.length ? this.next++ : this.replaced++ % endTimes.length;
    endTimes[place] = endTime;
    buffer.set(values, place * buffer.stride);
    buffer.needsUpdate = true;
    mesh.geometry.instanceCount = Math.max(mesh.geometry.instanceCount, place + 1);
  }

  update(time: number): void {
    const { geometry } = this.instances.mesh;
    this.time = time;
    this.next = 0;
    // One is always drawn, so that the driver has its shader ready before the first is born.
    while (geometry.instanceCount > 1 && itemAt(this.endTimes, geometry.instanceCount - 1) < time)
      geometry.instanceCount--;
  }

  clear(): void {
    const { buffer } = this.instances;
    buffer.array.fill(0);
    buffer.needsUpdate = true;
    this.endTimes.fill(-Infinity);
    this.update(this.time);
  }
}
