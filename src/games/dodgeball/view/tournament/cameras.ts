// Where the camera stands for a match: at the side for play, and in the air for the title.
import { MathUtils, Vector3 } from 'three';
import {
  createFraming,
  region,
  titleRegion,
  TURNED_REGION,
} from '../../../../render/camera/camera-rig';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/tournament/court';

const EYE = { wide: new Vector3(0, -27, 15.5), tall: new Vector3(0, -20, 26) };
const NEAR_EDGE = -HALF_HEIGHT - 0.45;
const COURT_AND_SKY = [
  new Vector3(-HALF_WIDTH - 0.35, NEAR_EDGE, 0),
  new Vector3(HALF_WIDTH + 0.35, NEAR_EDGE, 0),
  new Vector3(0, HALF_HEIGHT, 6.6),
];

export class MatchCameras {
  readonly play = createFraming({
    target: new Vector3(0, 0, 2.4),
    subject: COURT_AND_SKY,
    region: region(0, 0, 1, 1),
  });
  /** From behind the player's end, so that the rivals' throws come down the picture. */
  readonly turned = createFraming({
    position: new Vector3(-27, 0, 27),
    region: TURNED_REGION,
    subject: [
      ...[-1, 1].map((side) => new Vector3(-HALF_WIDTH - 0.4, side * (HALF_HEIGHT + 0.2), 0)),
      new Vector3(HALF_WIDTH, 0, 7),
    ],
  });
  readonly title = createFraming({
    target: new Vector3(0, 1, 2),
    subject: [new Vector3(-8, 0, 0), new Vector3(8, NEAR_EDGE, 0), new Vector3(0, HALF_HEIGHT, 7)],
  });

  update(aspect: number, time: number): void {
    this.play.position.lerpVectors(EYE.tall, EYE.wide, MathUtils.smoothstep(aspect, 0.6, 1.5));
    this.title.position.set(-9 + 3 * Math.sin(time * 0.2), -22, 10);
    this.title.region = titleRegion(aspect);
  }
}
