// Where the camera stands. In play it never drifts, so that a still mouse keeps its aim.
import { MathUtils, Vector3 } from 'three';
import { createFraming, titleRegion, type Framing } from '../../../render/camera/camera-rig';
import type { Point } from '../../../sim/math';
import { HALF_SIDE } from '../rules/tank';
import { FRAME, SEABED, TANK_DEPTH } from './scene-builder';

/** A little above the hub, to see the floor, but looking level, to keep the tank square. */
export const PLAY_EYE = new Vector3(0, 1, 29);
/** A close-up shows this share of the usual picture. */
const CLOSE_UP = 0.72;
const EDGE = FRAME.outer + 0.35;
/** The room that the HUD needs, in window heights: beside the tank, or above it. */
const HUD = { width: 0.27, height: 0.2, toolbar: 0.085 };

function corners(z: number, bottom: number): Vector3[] {
  return [-EDGE, EDGE].flatMap((x) => [new Vector3(x, EDGE, z), new Vector3(x, bottom, z)]);
}

const PLAY_SUBJECT = corners(0.8, -EDGE);
/** A tall window is filled from side to side, which leaves out most of the side frames. */
const TALL_SUBJECT = [-1, 1].map((side) => new Vector3(side * (HALF_SIDE + 0.3), side * EDGE, 0));
const TITLE_SUBJECT = [
  ...corners(0.8, SEABED - 1),
  ...corners(-TANK_DEPTH, SEABED),
  // Headroom, for the toolbar.
  new Vector3(0, EDGE + 2.6, 0),
];

export class Cameras {
  private readonly playFraming = createFraming({
    position: PLAY_EYE,
    target: new Vector3(0, 1, 0),
    subject: PLAY_SUBJECT,
  });
  private readonly titleFraming = createFraming({
    target: new Vector3(0, 3, -TANK_DEPTH / 2),
    subject: TITLE_SUBJECT,
  });

  /** A puzzle's toolbar has two more buttons, and needs a wider window to clear the tank. */
  constructor(private readonly hasLongToolbar: boolean) {}

  play(aspect: number): Framing {
    const { min, max } = this.playFraming.region;
    this.playFraming.subject = aspect < 3 / 4 ? TALL_SUBJECT : PLAY_SUBJECT;
    if (aspect < 1) {
      min.set(0, 0.01);
      max.set(1, 1 - HUD.height);
    } else {
      // Centred where the window is wide enough, and otherwise right of the HUD, below the toolbar.
      const crowding =
        1 - MathUtils.smoothstep(aspect - (this.hasLongToolbar ? 0.6 : 0), 1.5, 1.75);
      min.set(MathUtils.clamp(1 + 2 * HUD.width - aspect, 0, HUD.width) / aspect, 0.008);
      max.set(1, 0.992 - HUD.toolbar * crowding);
    }
    return this.playFraming;
  }

  /** The picture of play, drawn in toward a point by the lens alone. */
  closeUp(aspect: number, { x, y }: Point): Framing {
    const play = this.play(aspect);
    const centre = new Vector3(x, y, 0);
    return { ...play, subject: play.subject.map((point) => centre.clone().lerp(point, CLOSE_UP)) };
  }

  title(aspect: number, time: number): Framing {
    this.titleFraming.position.set(-11 + 5 * Math.sin(time * 0.2), 4.5, 30);
    this.titleFraming.region = titleRegion(aspect);
    return this.titleFraming;
  }
}
