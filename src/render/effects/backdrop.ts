import { Mesh, PlaneGeometry, type Camera, type Object3D } from 'three';
import blurShader from '../../../shaders/render/pipeline/blur.frag?raw';
import copyShader from '../../../shaders/render/pipeline/copy.frag?raw';
import { FullscreenPass, fitTarget, fullscreenMaterial, hdrTarget } from '../pipeline/passes';
import type { Renderer } from '../renderer';
import type { SceneDetail } from '../detail/scene-detail';

/** How far each of the two blurs reaches, as a share of the picture's height. */
const BLURS = { wide: 0.008, narrow: 0.0043 };

/** The blur hides meshes that are this many times coarser than those in front. */
const COARSENESS = 2;

/** A second scene, blurred as a background. Add `mesh` to the scene in front of it. */
export class Backdrop {
  readonly mesh: Mesh;
  private readonly sharp = hdrTarget({ depthBuffer: true });
  private readonly soft = hdrTarget();
  private readonly source = { value: this.sharp.texture };
  private readonly blur = new FullscreenPass({
    fragmentShader: blurShader,
    uniforms: { gain: { value: 1 } },
  });

  /** `span` is the height of the surroundings that a picture shows, where they are nearest. */
  constructor(
    private readonly surroundings: Object3D,
    private readonly span: number,
  ) {
    const uniforms = { source: this.source };
    const material = fullscreenMaterial({ fragmentShader: copyShader, uniforms, depthTest: true });
    this.mesh = new Mesh(new PlaneGeometry(2, 2), material);
    this.mesh.frustumCulled = false;
    // After everything solid, so that only the pixels left over are filled.
    this.mesh.renderOrder = 2;
  }

  /** Lets the surroundings follow the detail of the scene in front. */
  follow(detail: SceneDetail): void {
    detail.add(this.surroundings, this.span * COARSENESS);
  }

  prepare(renderer: Renderer, camera: Camera): void {
    const { backdropHeight, detail } = renderer.quality;
    const shrink = Math.max(2, renderer.size.y / backdropHeight);
    fitTarget(this.sharp, renderer.size, shrink);
    fitTarget(this.soft, renderer.size, shrink);
    renderer.drawInto(this.sharp, this.surroundings, camera);
    // The wide blur leaves a hole in each point of light, which the narrow one fills. One pass must be narrow.
    const wide = detail.simpleShading ? 1 : BLURS.wide * this.sharp.height;
    this.blur.apply(renderer.webgl, this.sharp, this.soft, wide);
    this.source.value = (detail.simpleShading ? this.soft : this.sharp).texture;
    if (!detail.simpleShading)
      this.blur.apply(renderer.webgl, this.soft, this.sharp, BLURS.narrow * this.sharp.height);
  }
}
