// Where the camera stands. The board never moves: to tilt it, the camera and the abyss turn together.
// On a turned board the abyss tilts alone, because the camera would roll the picture.
import { MathUtils, Vector3 } from 'three';
import {
  createFraming,
  region,
  titleRegion,
  TURNED_REGION,
} from '../../../render/camera/camera-rig';
import { HALF_HEIGHT, HALF_WIDTH } from '../rules/board';
import { CONSOLE, TURNED_CONSOLE } from './scoreboard';
import { SIGN, TURNED_SIGN } from './sign';

const EYE = { wide: new Vector3(0, -25, 33), tall: new Vector3(0, -14, 40) };
const ACROSS = new Vector3(1, 0, 0);
const CORNER = { x: HALF_WIDTH + 1.6, y: -HALF_HEIGHT - 0.7 };
const ARENA = [
  new Vector3(-CORNER.x, CORNER.y, 0),
  new Vector3(CORNER.x, CORNER.y, 0),
  new Vector3(0, CONSOLE.y - 1.1, CONSOLE.z - 0.5),
  new Vector3(0, SIGN.y + 0.6, SIGN.z + 0.75),
];
/** From nearly overhead, and with the side rims half out of the picture, so that the board is large. */
const TURNED = {
  position: new Vector3(-13, 0, 46),
  region: TURNED_REGION,
  subject: [
    ...[-1, 1].map((side) => new Vector3(-HALF_WIDTH, side * (HALF_HEIGHT + 0.75), 0)),
    new Vector3(TURNED_CONSOLE.x - 0.95, 0, TURNED_CONSOLE.z),
    new Vector3(TURNED_SIGN.x + 0.6, 0, TURNED_SIGN.z + 0.4),
  ],
};

export class Cameras {
  readonly turned = createFraming(TURNED);
  readonly play = createFraming({ subject: ARENA, region: region(0, 0.005, 1, 0.985) });
  readonly title = createFraming({
    subject: [...ARENA.slice(2), new Vector3(-10, 0, 0), new Vector3(12, 0, 0)],
  });

  /** `tilt` is how far the near edge has dipped, in radians. */
  update(aspect: number, time: number, tilt: number): void {
    const wideness = MathUtils.smoothstep(aspect, 0.6, 1.5);
    this.play.position
      .lerpVectors(EYE.tall, EYE.wide, wideness)
      .applyAxisAngle(ACROSS, -tilt * (0.5 + wideness / 2));
    // In a squarish window the board makes room for the HUD.
    const squeeze = aspect > 1 ? 1 - MathUtils.smoothstep(aspect, 1.5, 1.78) : 0;
    this.play.region.min.x = 0.12 * squeeze;
    this.play.region.max.y = 0.985 - 0.08 * squeeze;
    this.title.position.set(-9 + 3 * Math.sin(time * 0.2), -27, 22).applyAxisAngle(ACROSS, -tilt);
    this.title.region = titleRegion(aspect);
  }
}
