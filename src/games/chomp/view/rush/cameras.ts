// A long lens, so that the far edge is nearly as wide as the near one, and the board fills the window.
import { MathUtils, Quaternion, Vector3 } from 'three';
import {
  createFraming,
  titleRegion,
  TURNED_REGION,
  type CameraRig,
} from '../../../../render/camera/camera-rig';
import type { Frame } from '../../../../render/view';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/board';
import type { RushBoard } from '../../rules/rush/plan';
import type { Floor } from './floor';
import { SIGN, TURNED_SIGN } from './scoreboard';

const EYE = new Vector3(0, -38, 52);
/** At the greatest gravity, in radians: the roll from side to side, and the dip of the near edge. */
const MOST = { roll: 0.17, dip: 0.25 };
const ACROSS = new Vector3(1, 0, 0);
const ALONG = new Vector3(0, 1, 0);
const SIGN_TOP = new Vector3(0, SIGN.top, 0).applyAxisAngle(ACROSS, SIGN.tilt).add(SIGN);
const NEAR_CORNERS = [-1, 1].map(
  (side) => new Vector3(side * (HALF_WIDTH + 0.5), -HALF_HEIGHT - 0.75, 0),
);

/** The board never moves: to tilt it, the camera and the surroundings turn together. */
export class Cameras {
  /** How the surroundings are turned: from side to side, and with the dip as well. */
  readonly roll = new Quaternion();
  readonly tilt = new Quaternion();
  /** How far the near edge has dipped, in radians. */
  dip = 0;
  private readonly corners = NEAR_CORNERS.map((corner) => corner.clone());
  private readonly play = createFraming({ subject: [...this.corners, SIGN_TOP] });
  private readonly title = createFraming({
    subject: [
      SIGN_TOP,
      new Vector3(0, -HALF_HEIGHT - 1, 0),
      new Vector3(-10, 0, 0),
      new Vector3(12, 0, 0),
    ],
  });
  /** From nearly overhead, and with the side rims half out of the picture, so that the board is large. */
  private readonly turned = createFraming({
    position: new Vector3(-18, 0, 62),
    region: TURNED_REGION,
    subject: [
      ...[-1, 1].map((side) => new Vector3(-HALF_WIDTH - 0.8, side * (HALF_HEIGHT + 0.45), 0)),
      new Vector3(TURNED_SIGN.x + SIGN.top * TURNED_SIGN.scale, 0, TURNED_SIGN.z + 0.6),
    ],
  });

  constructor(
    private readonly rig: CameraRig,
    private readonly board: RushBoard,
  ) {}

  update(frame: Frame<unknown>, aspect: number, { fall, steepest }: Floor, elapsed: number): void {
    const { rig, play, title } = this;
    const { time, titleShare, isTurned } = frame;
    const isRolling = this.board.tilt !== null && !rig.isMotionReduced;
    const dip = -MOST.dip * fall.y;
    this.dip = rig.isMotionReduced ? dip : MathUtils.damp(this.dip, dip, 5, elapsed);
    play.position.copy(EYE).applyAxisAngle(ACROSS, -this.dip);
    // A corner that will sink needs room to.
    for (const corner of this.corners)
      corner.z = isRolling ? -0.6 * HALF_WIDTH * MOST.roll * steepest : 0;
    // The board's far corner keeps clear of the HUD, which takes more of a squarish window.
    const squeeze = aspect > 1 ? 1 - MathUtils.smoothstep(aspect, 1.5, 1.78) : 0;
    play.region.min.x = aspect > 1 ? 0.08 + 0.06 * squeeze : 0;
    play.region.max.y = 0.988 - 0.07 * squeeze;
    title.position.set(-9 + 3 * Math.sin(rig.drift(time) * 0.2), -30, 27);
    title.region = titleRegion(aspect);
    rig.frame(isTurned ? this.turned : play, title, titleShare, aspect, time);

    const { camera } = rig;
    this.roll.setFromAxisAngle(ALONG, isRolling ? -MOST.roll * fall.x : 0);
    camera.position.applyQuaternion(this.roll);
    camera.quaternion.premultiply(this.roll);
    camera.updateMatrixWorld();
    this.tilt.setFromAxisAngle(ACROSS, -this.dip).premultiply(this.roll);
  }
}
