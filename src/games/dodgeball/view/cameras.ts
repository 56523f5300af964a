// Where the camera stands: high in the stands for play, courtside for the title, close for the hit.
import { MathUtils, Vector3 } from 'three';
import type { Point } from '../../../sim/math';
import {
  createFraming,
  region,
  titleRegion,
  TURNED_REGION,
  type Framing,
} from '../../../render/camera/camera-rig';
import { HALF_HEIGHT, HALF_WIDTH } from '../rules/court';
import { BOARD, TURNED_BOARD } from './scoreboard';

const EYE = { wide: new Vector3(0, -25, 23), tall: new Vector3(0, -15, 32) };
const NEAR_EDGE = -HALF_HEIGHT - 0.6;
const COURT_AND_BOARD = [
  new Vector3(-HALF_WIDTH - 1.2, NEAR_EDGE, 0),
  new Vector3(HALF_WIDTH + 1.2, NEAR_EDGE, 0),
  new Vector3(0, BOARD.front, BOARD.centre + BOARD.height / 2 + 0.4),
];
/** From behind the athlete's baseline and nearly overhead, so that the balls come down the picture. */
const TURNED = {
  position: new Vector3(-13, 0, 46),
  region: TURNED_REGION,
  subject: [
    ...[-1, 1].map((side) => new Vector3(-HALF_WIDTH - 0.3, side * (HALF_HEIGHT + 0.15), 0)),
    new Vector3(TURNED_BOARD.x + 1.5, 0, TURNED_BOARD.z + 0.9),
  ],
};
const CLOSE_UP = { halfWidth: 7, halfHeight: 5.5, behind: 17, height: 12, shift: 0.2 };

/** On one athlete, to the left of the middle, where the results will come up. */
export class CloseUp {
  private readonly corners = [new Vector3(), new Vector3()] as const;
  readonly framing: Framing;

  /** `shift` is a share of the picture's width. */
  constructor(private readonly shot: typeof CLOSE_UP) {
    const shown = region(-shot.shift, 0, 1 - shot.shift, 1);
    this.framing = createFraming({ subject: this.corners, region: shown });
  }

  aim({ x, y }: Point, isTurned: boolean): void {
    const { halfWidth, halfHeight, behind, height } = this.shot;
    const { position, target } = this.framing;
    if (isTurned) position.set(x - behind, y * 0.7, height);
    else position.set(x * 0.7, y - behind, height);
    target.set(x - 1, y, 1);
    const [alongX, alongY] = [isTurned ? 0 : halfWidth, isTurned ? halfWidth : 0];
    this.corners[0].set(x - 1 - alongX, y - alongY, 1 - halfHeight);
    this.corners[1].set(x - 1 + alongX, y + alongY, 1 + halfHeight);
  }
}

export class Cameras {
  readonly turned = createFraming(TURNED);
  readonly play = createFraming({ target: new Vector3(0, 2, 0), subject: COURT_AND_BOARD });
  readonly title = createFraming({
    target: new Vector3(0, 2, 1),
    subject: [...COURT_AND_BOARD.slice(2), new Vector3(-9, 0, 0), new Vector3(9, NEAR_EDGE, 0)],
  });
  readonly closeUp = new CloseUp(CLOSE_UP);

  update(aspect: number, time: number, player: Point, isTurned = false): void {
    this.play.position.lerpVectors(EYE.tall, EYE.wide, MathUtils.smoothstep(aspect, 0.6, 1.5));
    this.title.position.set(-8 + 3 * Math.sin(time * 0.2), -23, 15);
    this.title.region = titleRegion(aspect);
    this.closeUp.aim(player, isTurned);
  }
}
