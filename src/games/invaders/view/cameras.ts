// Where the camera stands. It looks level, and the rig's lens shift keeps the towers upright.
import { MathUtils, Vector3 } from 'three';
import { createFraming, titleRegion } from '../../../render/camera/camera-rig';
import { FIELD, HALF_WIDTH } from '../rules/field';
import { EYE_HEIGHT } from './skyline';
import { EYE_DISTANCE } from './scene-builder';

function battle(margin: number): Vector3[] {
  return [
    new Vector3(-HALF_WIDTH - margin, -2.6, 0),
    new Vector3(HALF_WIDTH + margin, FIELD.height, 0),
  ];
}

const BATTLE = battle(0.5);
/**
 * A city cannot lie on its side, so a phone held upright has the battle from edge to edge and drawn
 * taller. Shapes stretch with the field, so what is seen to touch still does.
 */
const UPRIGHT = { subject: battle(0.1), stretch: 1.42 };
/** The eye follows the ship by this share, which slides the city behind the play. */
const PARALLAX = 0.14;

export class Cameras {
  readonly play = createFraming({ subject: BATTLE });
  readonly title = createFraming({ target: new Vector3(0, EYE_HEIGHT + 3, 0), subject: BATTLE });

  update(aspect: number, time: number, shipX: number): void {
    const { play, title } = this;
    play.position.set(shipX * PARALLAX, EYE_HEIGHT, EYE_DISTANCE);
    play.target.copy(play.position).setZ(0);
    // In a squarish window the battle makes room for the HUD and the toolbar.
    const squeeze = aspect > 1 ? 1 - MathUtils.smoothstep(aspect, 1.6, 1.9) : 0;
    play.region.min.x = (aspect < 1.45 ? 0.23 : 0.15) * squeeze;
    play.region.max.y = aspect > 1 ? 0.93 : 0.85;
    const tallness = 1 - MathUtils.smoothstep(aspect, 0.5, 0.75);
    play.stretch = MathUtils.lerp(1, UPRIGHT.stretch, tallness);
    play.subject = tallness > 0 ? UPRIGHT.subject : BATTLE;
    title.position.set(-7 + 2.5 * Math.sin(time * 0.2), EYE_HEIGHT + 3, EYE_DISTANCE);
    title.region = titleRegion(aspect);
  }
}
