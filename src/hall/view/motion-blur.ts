// A camera that sweeps past lettering and neon makes each pixel flicker, unless the picture is smeared.
import {
  MathUtils,
  Matrix4,
  Vector3,
  type Camera,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import fragmentShader from '../../../shaders/hall/motion-blur.frag?raw';
import { FullscreenPass } from '../../render/pipeline/passes';
import type { PictureFilter } from '../../render/view';

/** In metres a second. The sway is slower than this, and stays sharp. */
const SPEEDS = { sharp: 0.12, blurred: 0.4, dimmest: 4 };
/** A longer frame is a jump, and not motion. */
const LONGEST_FRAME_SECONDS = 0.5;
const TAPS = 3;
const PASSES = 4;

export interface Exposure {
  /** How many seconds of motion the picture shows. */
  shutter: number;
  /** A fast sweep is dimmed as well, down to this share of its light. */
  dimmest: number;
  /** In metres, how far away the picture's furthest part is taken to be. */
  depth: number;
}

export class MotionBlur implements PictureFilter {
  isActive = false;
  private frames = 0;
  private readonly toClip = new Matrix4();
  private readonly uniforms = {
    fromClip: { value: new Matrix4() },
    toLastClip: { value: new Matrix4() },
    eye: { value: new Vector3() },
    spacing: { value: 0 },
    gain: { value: 1 },
    furthest: { value: 0 },
  };
  private readonly pass = new FullscreenPass({ fragmentShader, uniforms: this.uniforms });

  follow(camera: Camera, elapsed: number, { shutter, dimmest, depth }: Exposure): void {
    const { fromClip, toLastClip, eye, gain, furthest } = this.uniforms;
    const isMotion = elapsed > 0 && elapsed < LONGEST_FRAME_SECONDS;
    const speed = isMotion ? eye.value.distanceTo(camera.position) / elapsed : 0;
    this.frames = (shutter / elapsed) * MathUtils.smoothstep(speed, SPEEDS.sharp, SPEEDS.blurred);
    this.isActive = speed > SPEEDS.sharp;
    const dimming = MathUtils.smoothstep(speed, SPEEDS.sharp, SPEEDS.dimmest);
    gain.value = dimmest ** (dimming / PASSES);
    furthest.value = depth;
    toLastClip.value.copy(this.toClip);
    this.toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    fromClip.value.copy(this.toClip).invert();
    eye.value.copy(camera.position);
  }

  /** Each pass fills the gaps between the last one's taps. */
  apply(webgl: WebGLRenderer, picture: WebGLRenderTarget, spare: WebGLRenderTarget): void {
    for (let pass = 1; pass <= PASSES; pass++) {
      this.uniforms.spacing.value = this.frames / TAPS ** pass;
      if (pass % 2) this.pass.apply(webgl, picture, spare);
      else this.pass.apply(webgl, spare, picture);
    }
  }
}
