// Rigid parts that move apart from each other, in one draw. Their matrices go to the GPU in a texture.
import {
  DataTexture,
  FloatType,
  Object3D,
  RGBAFormat,
  type Mesh,
  type ShaderMaterial,
} from 'three';
import { itemAt } from '../../sim/data';
import { MeshBatch, repeated } from './mesh-batch';

const MATRIX_SIZE = 16;

export class MovingParts {
  private readonly batch = new MeshBatch();
  private readonly joints: Object3D[] = [];
  private readonly matrices = new DataTexture(null, 4, 1, RGBAFormat, FloatType);

  /** `part` is built about its origin. It follows the object returned, and that object's parent if it is given one. */
  add(part: MeshBatch): Object3D {
    for (const geometry of part.parts) {
      const { count } = geometry.getAttribute('position');
      this.batch.parts.push(geometry.setAttribute('joint', repeated([this.joints.length], count)));
    }
    const joint = new Object3D();
    this.joints.push(joint);
    return joint;
  }

  /** Call once, when all have been added. `surface` is a `Lighting.surface` that nothing else uses. */
  mesh(surface: ShaderMaterial): Mesh {
    const { image } = this.matrices;
    image.height = Math.max(1, this.joints.length);
    image.data = new Float32Array(MATRIX_SIZE * image.height);
    surface.defines.HAS_JOINTS = true;
    surface.uniforms.joints = { value: this.matrices };
    return Object.assign(this.batch.mesh(surface), { frustumCulled: false });
  }

  /** Call after the parts have moved. */
  update(): void {
    const data = this.matrices.image.data as Float32Array;
    for (let index = 0; index < this.joints.length; index++) {
      const joint = itemAt(this.joints, index);
      joint.updateMatrix();
      if (joint.parent) joint.matrix.premultiply(joint.parent.matrix);
      data.set(joint.matrix.elements, MATRIX_SIZE * index);
    }
    this.matrices.needsUpdate = true;
  }
}
