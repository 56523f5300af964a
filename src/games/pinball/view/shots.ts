// Where the camera stands. A wide window gets the player's low view; a tall one looks more from
// above, which makes the table taller too.
import { MathUtils, Vector3 } from 'three';
import { region, titleRegion, type Shot } from '../../../stage/camera-rig';
import { BACKBOX_TOP } from './backbox';
import { OUTER_HALF_WIDTH } from './cabinet';
import { DISPLAY } from './display';
import { BACK_Y, INNER_HALF_WIDTH } from './workshop';

const PLAYER_EYE = { wide: new Vector3(0, -330, 560), tall: new Vector3(0, -60, 1050) };

function bothSides(x: number, y: number, height: number): Vector3[] {
  return [new Vector3(-x, y, height), new Vector3(x, y, height)];
}

export class Shots {
  readonly play: Shot = {
    position: new Vector3(),
    target: new Vector3(0, 420, 0),
    subject: [
      ...bothSides(INNER_HALF_WIDTH - 4, 52, 14),
      ...bothSides(INNER_HALF_WIDTH, BACK_Y, DISPLAY.centre + DISPLAY.height / 2 + 8),
    ],
    region: region(0, 0, 1, 1),
  };
  readonly title: Shot = {
    position: new Vector3(),
    target: new Vector3(0, 480, 90),
    subject: [
      ...bothSides(OUTER_HALF_WIDTH, -40, -150),
      ...bothSides(OUTER_HALF_WIDTH, BACK_Y, BACKBOX_TOP),
    ],
    region: titleRegion(1),
  };

  update(aspect: number, time: number): void {
    const wideness = MathUtils.smoothstep(aspect, 0.55, 1.5);
    this.play.position.lerpVectors(PLAYER_EYE.tall, PLAYER_EYE.wide, wideness);
    this.title.position.set(-430 + 130 * Math.sin(time * 0.22), -620, 640);
    this.title.region = titleRegion(aspect);
  }
}
