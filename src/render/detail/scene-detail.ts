// Makes a scene cheaper or finer to suit the quality, with no need to build it again.
import {
  BufferAttribute,
  CanvasTexture,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  Mesh,
  ShaderMaterial,
  type BufferGeometry,
  type InstancedBufferGeometry,
  type Object3D,
} from 'three';
import type { Work } from '../../platform/pacing';
import type { Detail } from '../pipeline/quality';
import { simplify } from './simplify';
import { shadeVertices, type Shaders } from './vertex-shading';

/** `meshError` is in pixels of a picture this tall. */
const PICTURE_HEIGHT = 720;
/** The most that a pixel of error may be of a mesh's radius, since shaders scale some meshes up. */
const SHARE_OF_RADIUS = 0.04;

/** Lets an indexed geometry lose triangles that are too small to see. Its vertices must not change. */
export function simplifiable(geometry: BufferGeometry): BufferGeometry {
  geometry.userData.isSimplifiable = true;
  return geometry;
}

/** Lets simple shading light a material at its vertices. Its meshes need small triangles. */
export function vertexShadable(material: ShaderMaterial): ShaderMaterial {
  material.userData.isVertexShadable = true;
  return material;
}

/** Lets the coarsest detail draw only the first `share` of a mesh's instances, once all are added. */
export function thinnable<Scenery extends Mesh<InstancedBufferGeometry>>(
  mesh: Scenery,
  share: number,
): Scenery {
  const { geometry } = mesh;
  const all = geometry.instanceCount;
  mesh.userData.thin = (isThinned: boolean) =>
    (geometry.instanceCount = Math.ceil(all * (isThinned ? share : 1)));
  return mesh;
}

/** The same for the first `share` of its triangles. */
export function thinnableShape(mesh: Mesh, share: number): Mesh {
  const { geometry } = mesh;
  const kept = Math.round((geometry.index?.count ?? 0) * share);
  mesh.userData.thin = (isThinned: boolean) =>
    geometry.setDrawRange(0, isThinned ? kept : Infinity);
  return mesh;
}

export class SceneDetail {
  private applied: Detail | null = null;
  /** Each geometry's index at each `meshError` that has been asked for. */
  private readonly indices = new Map<BufferGeometry, Map<number, BufferAttribute>>();
  private readonly fullShaders = new Map<ShaderMaterial, Shaders>();

  /** `span` is the height of the scene that a picture shows in play, in the scene's units. */
  constructor(
    private readonly root: Object3D,
    private readonly span: number,
  ) {}

  /** Does nothing while the detail stays the same. */
  apply(detail: Detail): void {
    if (detail !== this.applied) Array.from(this.applyInSteps(detail));
  }

  *applyInSteps(detail: Detail): Work<void> {
    const meshes: Mesh[] = [];
    this.root.traverse((object) => object instanceof Mesh && meshes.push(object));
    for (const { geometry, material, userData } of meshes) {
      userData.thin?.(detail.isThinned);
      if (material instanceof ShaderMaterial) this.setShading(material, detail.simpleShading);
      if (geometry.userData.isSimplifiable) yield* this.setIndex(geometry, detail.meshError);
    }
    this.applied = detail;
  }

  private *setIndex(geometry: BufferGeometry, meshError: number): Work<void> {
    const indices = this.indices.get(geometry) ?? new Map([[0, geometry.index as BufferAttribute]]);
    this.indices.set(geometry, indices);
    if (!indices.has(meshError)) {
      geometry.computeBoundingSphere();
      const radius = geometry.boundingSphere?.radius ?? 0;
      const pixel = Math.min(this.span / PICTURE_HEIGHT, radius * SHARE_OF_RADIUS);
      const index = yield* simplify(
        geometry.attributes,
        indices.get(0) as BufferAttribute,
        meshError * pixel,
      );
      indices.set(meshError, new BufferAttribute(index, 1));
    }
    const index = indices.get(meshError) ?? null;
    if (geometry.index === index) return;
    // Three frees only the index that a geometry has when it is disposed.
    geometry.dispose();
    geometry.setIndex(index);
  }

  private setShading(material: ShaderMaterial, isSimple: boolean): void {
    if (Boolean(material.defines.IS_SIMPLE) === isSimple) return;
    const { vertexShader, fragmentShader, userData, uniforms } = material;
    const full = this.fullShaders.get(material) ?? { vertexShader, fragmentShader };
    this.fullShaders.set(material, full);
    const isVertexShaded = isSimple && Boolean(userData.isVertexShadable);
    Object.assign(material, isVertexShaded ? shadeVertices(full) : full);
    // Three leaves out a define that is false.
    Object.assign(material.defines, { IS_SIMPLE: isSimple, IS_VERTEX_SHADED: isVertexShaded });
    material.needsUpdate = true;

    const minFilter = isSimple ? LinearMipmapNearestFilter : LinearMipmapLinearFilter;
    for (const { value } of Object.values(uniforms))
      if (value instanceof CanvasTexture && value.generateMipmaps && value.minFilter !== minFilter)
        Object.assign(value, { minFilter, needsUpdate: true });
  }
}
