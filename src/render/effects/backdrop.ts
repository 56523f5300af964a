import { Mesh, PlaneGeometry, type Camera, type Object3D } from 'three';
import blurShader from '../../../shaders/render/pipeline/blur.frag?raw';
import copyShader from '../../../shaders/render/pipeline/copy.frag?raw';
import { FullscreenPass, fitTarget, fullscreenMaterial, hdrTarget } from '../pipeline/passes';
import type { Renderer } from '../renderer';

/** The surroundings are drawn this many pixels tall, whatever the window, and then blurred. */
const HEIGHT = 300;

/** A second scene, blurred as a background. Add `mesh` to the scene in front of it. */
export class Backdrop {
  readonly mesh: Mesh;
  private readonly sharp = hdrTarget({ depthBuffer: true });
  private readonly soft = hdrTarget();
  private readonly blur = new FullscreenPass({
    fragmentShader: blurShader,
    uniforms: { gain: { value: 1 } },
  });

  constructor(private readonly surroundings: Object3D) {
    const uniforms = { source: { value: this.sharp.texture } };
    const material = fullscreenMaterial({ fragmentShader: copyShader, uniforms, depthTest: true });
    this.mesh = new Mesh(new PlaneGeometry(2, 2), material);
    this.mesh.frustumCulled = false;
    // After everything solid, so that only the pixels left over are filled.
    this.mesh.renderOrder = 2;
  }

  prepare(renderer: Renderer, camera: Camera): void {
    const shrink = Math.max(1, renderer.size.y / HEIGHT);
    fitTarget(this.sharp, renderer.size, shrink);
    fitTarget(this.soft, renderer.size, shrink);
    renderer.drawInto(this.sharp, this.surroundings, camera);
    this.blur.apply(renderer.webgl, this.sharp, this.soft, 2.4);
    this.blur.apply(renderer.webgl, this.soft, this.sharp, 1.3);
  }
}
