// The camera walks the aisle at eye height, and comes in through the door on a first visit.
import { MathUtils, Vector3 } from 'three';
import { createFraming, type Framing } from '../../render/camera/camera-rig';
import { itemAt } from '../../sim/data';
import type { Point } from '../../sim/math';
import { DOOR, ROOM } from './layout';

const HEIGHT = 1.5;
/** From what it looks at. `heading` is from the wall toward the far end, and the slopes are of the picture's edges. */
const STANCES = {
  overview: { x: -4.1, y: -3.2, heading: 0.85, bottom: -0.47, top: 0.45, side: 0.42, menu: 0 },
  near: { x: -1.6, y: -3.05, heading: 0.66, bottom: -0.56, top: 0.44, side: 0.42, menu: 0 },
  tall: { x: -1.9, y: -3, heading: 0.57, bottom: -0.47, top: 0.42, side: 0.24, menu: 0.22 },
};
const PARTS = ['x', 'y', 'heading', 'bottom', 'top', 'side', 'menu'] as const;
const OUTSIDE = { x: ROOM.doorX - 4.2, y: DOOR.y, heading: Math.PI / 2 };
/** How quickly it follows, per second. It is eased twice, so that it starts gently. */
const FOLLOWING = 11;

export class AisleCamera {
  private readonly edges = Array.from({ length: 2 }, () => new Vector3());
  private readonly framing = createFraming({ subject: this.edges });
  private readonly stance = { ...STANCES.overview };
  /** Their z is 0 for the view of the whole row, and 1 close to the subject. */
  private readonly goal = new Vector3();
  private readonly lead = new Vector3();
  private readonly followed = new Vector3();

  /** With an infinite `elapsed` it cuts. */
  follow({ x, y }: Point, isNear: boolean, elapsed: number): void {
    const share = 1 - Math.exp(-FOLLOWING * elapsed);
    this.followed.lerp(this.lead.lerp(this.goal.set(x, y, Number(isNear)), share), share);
  }

  /** `entered` is 0 outside the door, and 1 in the aisle. The lens shifts, so uprights stay upright. */
  frame(aspect: number, entered: number, sway: Point): Framing {
    const { framing, followed, edges, stance } = this;
    const { overview, near, tall } = STANCES;
    for (const part of PARTS)
      stance[part] =
        aspect > 1 ? MathUtils.lerp(overview[part], near[part], followed.z) : tall[part];
    const walked = MathUtils.smoothstep(entered, 0, 1);
    const turned = MathUtils.smootherstep(entered, 0.4, 1);
    const heading = MathUtils.lerp(OUTSIDE.heading, stance.heading, turned);
    const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
    framing.position.set(
      MathUtils.lerp(OUTSIDE.x, followed.x + stance.x + sway.x, walked),
      MathUtils.lerp(OUTSIDE.y, Math.max(ROOM.backY + 0.3, followed.y + stance.y) + sway.y, turned),
      HEIGHT,
    );
    framing.target.set(sine, cosine, 0).add(framing.position);
    const { side, bottom, top } = stance;
    itemAt(edges, 0)
      .set(-cosine * side, sine * side, bottom)
      .add(framing.target);
    itemAt(edges, 1)
      .set(cosine * side, -sine * side, top)
      .add(framing.target);
    framing.region.min.y = stance.menu;
    return framing;
  }
}
