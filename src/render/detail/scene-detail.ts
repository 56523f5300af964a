// Makes a scene cheaper or finer to suit the quality, with no need to build it again.
import {
  BufferAttribute,
  CanvasTexture,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  Mesh,
  ShaderMaterial,
  type BufferGeometry,
  type Object3D,
} from 'three';
import { betweenFrames, type Work } from '../../platform/pacing';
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

export class SceneDetail {
  /** Added to every quality's `meshError`, for a scene with many small copies of fine meshes. */
  extraError = 0;
  private wanted: Detail | null = null;
  private readonly parts: { root: Object3D; span: number }[] = [];
  /** Each geometry's index at each `meshError` that has been asked for. */
  private readonly indices = new Map<BufferGeometry, Map<number, BufferAttribute>>();
  private readonly fullShaders = new Map<ShaderMaterial, Shaders>();

  /** `span` is the height of `root` that a picture shows in play, in the scene's units. */
  add(root: Object3D, span: number): this {
    this.parts.push({ root, span });
    return this;
  }

  /** Shading changes at once. Meshes follow between frames, since simplifying them takes a second. */
  apply(detail: Detail): void {
    if (detail !== this.wanted)
      void betweenFrames(this.begin(detail), new AbortController().signal);
  }

  /** Changes the shading, and returns the work of changing the meshes. */
  begin(detail: Detail): Work<void> {
    const spans = new Map<BufferGeometry, number>();
    this.wanted = detail;
    for (const { root, span } of this.parts) {
      root.traverse((object) => {
        if (!(object instanceof Mesh)) return;
        const { geometry, material, userData } = object as Mesh;
        userData.thin?.(detail.isThinned);
        if (material instanceof ShaderMaterial) this.setShading(material, detail.simpleShading);
        if (geometry.userData.isSimplifiable) spans.set(geometry, span);
      });
    }
    return this.setIndices(spans, detail);
  }

  private *setIndices(spans: Map<BufferGeometry, number>, detail: Detail): Work<void> {
    for (const [geometry, span] of spans) {
      const index = yield* this.indexFor(geometry, span, detail.meshError + this.extraError);
      if (detail !== this.wanted) return;
      if (geometry.index === index) continue;
      // Three frees only the index that a geometry has when it is disposed.
      geometry.dispose();
      geometry.setIndex(index);
    }
  }

  private *indexFor(
    geometry: BufferGeometry,
    span: number,
    meshError: number,
  ): Work<BufferAttribute> {
    const indices = this.indices.get(geometry) ?? new Map([[0, geometry.index as BufferAttribute]]);
    this.indices.set(geometry, indices);
    if (!indices.has(meshError)) {
      geometry.computeBoundingSphere();
      const radius = geometry.boundingSphere?.radius ?? 0;
      const pixel = Math.min(span / PICTURE_HEIGHT, radius * SHARE_OF_RADIUS);
      const index = yield* simplify(
        geometry.attributes,
        indices.get(0) as BufferAttribute,
        meshError * pixel,
      );
      indices.set(meshError, new BufferAttribute(index, 1));
    }
    return indices.get(meshError) as BufferAttribute;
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
