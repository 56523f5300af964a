import { Matrix4, PerspectiveCamera, Vector3, type Scene } from 'three';
import type { CameraRig } from '../camera/camera-rig';
import { fitTarget, hdrTarget } from '../pipeline/passes';
import type { Renderer } from '../renderer';

/** Objects that enable this layer show in the ground. They must not reach below it. */
export const REFLECTED_LAYER = 1;
const SHRINK = 2;
/** The element of a projection matrix that holds its sideways lens shift. */
const LENS_SHIFT = 8;

/** A planar reflection of the scene in the ground, on the tiers that have reflections. */
export class Mirror {
  private readonly target = hdrTarget({ depthBuffer: true });
  private readonly camera = new PerspectiveCamera();
  private readonly aim = new Vector3();
  readonly uniforms = {
    reflection: { value: this.target.texture },
    reflectionMatrix: { value: new Matrix4() },
    reflectionStrength: { value: 0 },
  };

  /** The ground is at `level` along the scene's `up` axis. */
  constructor(
    private readonly up: 'y' | 'z' = 'z',
    private readonly level = 0,
  ) {
    this.camera.up.setScalar(0)[up] = -1;
    this.camera.layers.set(REFLECTED_LAYER);
  }

  prepare(
    renderer: Renderer,
    scene: Scene,
    rig: CameraRig,
    isOn = renderer.quality.reflections,
  ): void {
    const { camera, uniforms, aim, up, level } = this;
    uniforms.reflectionStrength.value = Number(isOn);
    if (!isOn) return;
    camera.position.copy(rig.camera.position)[up] = 2 * level - rig.camera.position[up];
    aim.copy(rig.target)[up] = 2 * level - rig.target[up];
    camera.lookAt(aim);
    camera.updateMatrixWorld();
    // From below, left and right change places.
    camera.projectionMatrix.copy(rig.camera.projectionMatrix).elements[LENS_SHIFT] *= -1;
    uniforms.reflectionMatrix.value.multiplyMatrices(
      camera.projectionMatrix,
      camera.matrixWorldInverse,
    );
    fitTarget(this.target, renderer.size, SHRINK);
    renderer.drawInto(this.target, scene, camera);
  }
}
