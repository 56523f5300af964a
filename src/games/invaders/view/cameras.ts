// Where the camera stands: low, and to the right of the field, so that the scene shows its depth.
import { MathUtils, Vector3 } from 'three';
import { createFraming, titleRegion } from '../../../render/camera/camera-rig';
import { FIELD, HALF_WIDTH } from '../rules/field';
import { onPlane } from './plane';

/** The field's corners, and the front of the city below it. */
function battle(margin: number): Vector3[] {
  return [-HALF_WIDTH - margin, HALF_WIDTH + margin].flatMap((x) => [
    new Vector3(x * 0.6, -2.9, 0),
    new Vector3(x, 0, 0),
    onPlane(x, FIELD.height, 0, new Vector3()),
  ]);
}

const WIDE = {
  eye: new Vector3(4.4, 7.2, 23.5),
  aim: new Vector3(0, 8.4, -2.8),
  subject: battle(0.3),
};
/**
 * A city cannot lie on its side, so a phone held upright faces the field squarely, and has it from
 * edge to edge and drawn taller. Shapes stretch with the field, so what is seen to touch still does.
 */
const UPRIGHT = { eye: new Vector3(0, 15, 33), subject: battle(0.05), stretch: 1.6 };
/** The eye follows the ship by this share, which slides the scenery behind the play. */
const PARALLAX = 0.09;

export class Cameras {
  readonly play = createFraming({ target: WIDE.aim });
  readonly title = createFraming({ target: WIDE.aim, subject: WIDE.subject });

  update(aspect: number, time: number, shipX: number): void {
    const { play, title } = this;
    const tallness = 1 - MathUtils.smoothstep(aspect, 0.5, 0.95);
    play.position.lerpVectors(WIDE.eye, UPRIGHT.eye, tallness).x +=
      shipX * PARALLAX * (1 - tallness);
    // In a squarish window the battle makes room for the HUD and the toolbar.
    const squeeze = 1 - MathUtils.smoothstep(aspect, 1.45, 2.05);
    play.region.min.x = aspect > 1 ? 0.2 * squeeze : 0;
    play.region.max.y = aspect > 1 ? 0.92 : 0.85;
    play.stretch = MathUtils.lerp(1, UPRIGHT.stretch, 1 - MathUtils.smoothstep(aspect, 0.5, 0.75));
    play.subject = tallness > 0 ? UPRIGHT.subject : WIDE.subject;
    title.position.set(9 + 2 * Math.sin(time * 0.2), 5.5, 27);
    title.region = titleRegion(aspect);
  }
}
