// A blow to the table, shown as one dip of the picture. The rig's shake would swing the table's
// bright lines to and fro a dozen times a second, which counts as flashing.
import type { CameraRig } from '../../../stage/camera-rig';

const PEAK_SECONDS = 0.04;
/** After a jolt, only one that is much harder is shown for this long. */
const REST = { seconds: 1, muchHarder: 2 };
/** The element of a projection matrix that slides the picture up and down, by half its height. */
const SLIDE = 9;

export class Jolt {
  private size = 0;
  private since = 0;

  /** `size` is a share of the window's height. */
  strike(size: number, time: number): void {
    if (time - this.since < REST.seconds && size < REST.muchHarder * this.size) return;
    this.size = size;
    this.since = time;
  }

  reset(): void {
    this.size = 0;
  }

  /** Call after the rig has framed its shot. */
  apply({ camera, look, isMotionReduced }: CameraRig, time: number): void {
    if (isMotionReduced) return;
    const age = Math.max(0, time - this.since) / PEAK_SECONDS;
    const dip = look.shake * this.size * age * Math.exp(1 - age);
    camera.projectionMatrix.elements[SLIDE] += 2 * dip;
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
  }
}
