import { MathUtils, Vector3, type Vector3Tuple } from 'three';
import type { CameraRig } from './camera-rig';

/** An authored camera move, in a view's own units. The camera swings about the point that it looks at. */
export interface CameraMove {
  from: Vector3Tuple;
  to?: Vector3Tuple;
  at: Vector3Tuple;
  /** From the top of the picture to the bottom, in degrees. */
  lens: number;
  /** The share of the focus's position that is added to the camera's, and to what it looks at. */
  follows?: { camera: number; aim: number };
}

/** How quickly it catches up with its focus, per second. */
const FOLLOWING = 3.5;
/** A narrow picture widens its lens this much at most, and then pans after the focus instead. */
const WIDEST = 1.8;

/** Overrides a view's camera, after the view has placed it. */
export class CinematicCamera {
  private readonly focus = new Vector3();
  private readonly aim = new Vector3();
  private readonly position = new Vector3();
  private readonly end = new Vector3();
  private last = { move: null as CameraMove | null, time: 0 };

  constructor(private readonly rig: CameraRig) {}

  /**
   * `progress` runs from 0 to 1. `narrowness` is how many times too narrow the picture is for the
   * move.
   */
  place(
    move: CameraMove,
    progress: number,
    focus: Vector3Tuple,
    time: number,
    aspect: number,
    narrowness = 1,
  ): void {
    const { rig, aim, position, end } = this;
    const { from, to = from, at, lens, follows = { camera: 0, aim: 0 } } = move;
    const isCut = move !== this.last.move || time < this.last.time;
    this.focus.lerp(
      end.fromArray(focus),
      isCut ? 1 : 1 - Math.exp(-FOLLOWING * (time - this.last.time)),
    );
    this.last = { move, time };

    aim.fromArray(at);
    position.fromArray(from).sub(aim);
    end.fromArray(to).sub(aim);
    const distance = MathUtils.lerp(position.length(), end.length(), progress);
    position
      .lerp(end, progress)
      .setLength(distance)
      .add(aim)
      .addScaledVector(this.focus, follows.camera);
    aim.addScaledVector(this.focus, follows.aim);
    const widening = MathUtils.clamp(narrowness, 1, WIDEST);
    aim.x = MathUtils.lerp(aim.x, this.focus.x, MathUtils.smoothstep(narrowness / widening, 1, 2));
    rig.point(position, aim, widening * Math.tan(MathUtils.degToRad(lens / 2)), aspect);
  }
}
