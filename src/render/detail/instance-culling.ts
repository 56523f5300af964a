// Three.js culls an instanced mesh whole or not at all, and much of a crowd or a city is out of view.
import {
  DynamicDrawUsage,
  Frustum,
  LOD,
  Matrix4,
  type Box3,
  type Camera,
  type InstancedBufferGeometry,
  type InterleavedBuffer,
  type Mesh,
} from 'three';
import { itemAt } from '../../sim/data';

/** A box that holds one instance however its shader moves it, given the values of its attributes. */
type BoundsOf = (values: Float32Array) => Box3;

interface Instance {
  values: Float32Array;
  bounds: Box3;
  isShown: boolean;
}

/**
 * Draws only the instances that the camera can see, in their order. They must all have been added,
 * and never change. It is an `LOD` because Three calls its `update` before it uploads buffers.
 */
export class CulledInstances extends LOD {
  private readonly instances: Instance[];
  private readonly geometry: InstancedBufferGeometry;
  private readonly buffer: InterleavedBuffer;
  private readonly toClip = new Matrix4();
  private readonly frustum = new Frustum();
  private kept: number;

  /** The coarsest detail keeps only the first `thinnedShare` of them. */
  constructor(
    { mesh, buffer }: { mesh: Mesh<InstancedBufferGeometry>; buffer: InterleavedBuffer },
    boundsOf: BoundsOf,
    thinnedShare: number,
  ) {
    super();
    this.add(mesh);
    this.geometry = mesh.geometry;
    this.buffer = buffer.setUsage(DynamicDrawUsage);
    const { array, stride } = buffer;
    const all = (this.kept = mesh.geometry.instanceCount);
    this.instances = Array.from({ length: all }, (_, index) => {
      const values = array.slice(index * stride, (index + 1) * stride) as Float32Array;
      return { values, bounds: boundsOf(values), isShown: true };
    });
    mesh.userData.thin = (isThinned: boolean) =>
      (this.kept = Math.ceil(all * (isThinned ? thinnedShare : 1)));
  }

  override update(camera: Camera): void {
    const { instances, frustum, toClip } = this;
    toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    frustum.setFromProjectionMatrix(toClip.multiply(this.matrixWorld));
    let hasChanged = false;
    for (let index = 0; index < instances.length; index++) {
      const instance = itemAt(instances, index);
      const isShown = index < this.kept && frustum.intersectsBox(instance.bounds);
      hasChanged ||= isShown !== instance.isShown;
      instance.isShown = isShown;
    }
    if (hasChanged) this.writeShown();
  }

  private writeShown(): void {
    const { buffer, geometry } = this;
    geometry.instanceCount = 0;
    this.instances.forEach(({ values, isShown }) => {
      if (isShown) buffer.set(values, geometry.instanceCount++ * buffer.stride);
    });
    buffer.needsUpdate = true;
  }
}
