// Where the camera stands. Each view has a position, a target and four points that it must show, so
// one view glides into the next.
import { MathUtils, Vector3, Vector4 } from 'three';
import type { Renderer } from '../../../render/renderer';
import { itemAt } from '../../../sim/data';
import { clamp } from '../../../sim/math';
import {
  createFraming,
  region,
  titleRegion,
  type CameraRig,
  type Framing,
} from '../../../render/camera/camera-rig';
import { planX, planY } from '../rules/table/units';
import { BACK_Y, BACKBOX_TOP, INNER_HALF_WIDTH, OUTER_HALF_WIDTH } from './dimensions';
import { DISPLAY } from './display';
import type { Moment } from './moment';

/** A tall window looks more from above, which makes the table taller too. */
const PLAYER_EYE = { wide: new Vector3(0, -390, 465), tall: new Vector3(0, -60, 1050) };
const NEAR_EDGE = 66;
/** The following camera shows this length of the table, and looks ahead of a falling ball. */
const FOLLOW = { length: 610, behind: 240, leadSeconds: 0.25, sideways: 0.3 };
/** On a phone held upright, the HUD has the top of the window. */
const PHONE = { belowAspect: 0.5, top: 0.84 };
/** Per second. */
const GLIDE = 7;
/** Between the title's menu and its rules card. */
const BESIDE_THE_CARD = region(0.35, -0.04, 0.77, 0.98);
/**
 * The inset copy of the display, in clip space, with its width as a share of the window's height.
 * It hangs under the toolbar in a wide window, and over the table's head in a tall one.
 */
const INSET = {
  wide: { fromAspect: 1.25, width: 1, widest: 0.48, top: 0.68, right: 0.97 },
  tall: { width: 0.7, widest: 1.1 },
};

export function bothSides(x: number, y: number, height: number): Vector3[] {
  return [new Vector3(-x, y, height), new Vector3(x, y, height)];
}

function playerFraming(top = DISPLAY.centre + DISPLAY.height / 2 + 8): Framing {
  return {
    position: PLAYER_EYE.wide.clone(),
    target: new Vector3(0, 420, 0),
    subject: [
      ...bothSides(INNER_HALF_WIDTH - 4, NEAR_EDGE, 14),
      ...bothSides(INNER_HALF_WIDTH, BACK_Y, top),
    ],
    region: region(0, 0, 1, 1),
  };
}

export function titleFraming(): Framing {
  return createFraming({
    target: new Vector3(0, 480, 90),
    subject: [
      ...bothSides(OUTER_HALF_WIDTH, -40, -150),
      ...bothSides(OUTER_HALF_WIDTH, BACK_Y, BACKBOX_TOP),
    ],
  });
}

/** `drift` is the rig's. The card is hidden while the lab takes a part of the window. */
export function aimAtTitle(title: Framing, drift: number, { aspect, fillsWindow }: Renderer): void {
  title.position.set(-330 + 110 * Math.sin(drift * 0.22), -620, 640);
  title.region = fillsWindow && aspect > 8 / 5 ? BESIDE_THE_CARD : titleRegion(aspect);
}

export class Cameras {
  /** Where the inset display is, as inset.vert has it. */
  readonly inset = new Vector4();
  /** How far the cabinet has been shoved. The camera goes the other way, and the room with it. */
  readonly sway = new Vector3();
  private player = playerFraming();
  private readonly follow = playerFraming();
  private readonly overhead = createFraming({
    position: new Vector3(0, 300, 1800),
    target: new Vector3(0, 520, 0),
    subject: [
      ...bothSides(INNER_HALF_WIDTH, NEAR_EDGE, 14),
      ...bothSides(INNER_HALF_WIDTH, BACK_Y, 40),
    ],
  });
  private readonly title = titleFraming();
  private readonly present = playerFraming();
  private insetShare = 0;

  constructor(private readonly rig: CameraRig) {}

  /** Has the player's view show the backbox up to this height. */
  showUpTo(top?: number): void {
    this.player = playerFraming(top);
  }

  /** With no time `elapsed`, as in a pause, the camera goes to its place at once. */
  update(moment: Moment, elapsed: number, renderer: Renderer): void {
    const { aspect } = renderer;
    const { rig, present, title } = this;
    const { time, titleShare } = moment.frame;
    const wideness = MathUtils.smoothstep(aspect, 0.55, 1.5);
    this.player.position.lerpVectors(PLAYER_EYE.tall, PLAYER_EYE.wide, wideness);
    aimAtTitle(title, rig.drift(time), renderer);

    const goal = this.chosen(moment, wideness);
    const glides = elapsed > 0 && (!rig.isMotionReduced || moment.frame.camera === 'follow');
    const share = glides ? 1 - Math.exp(-GLIDE * elapsed) : 1;
    present.position.lerp(goal.position, share);
    present.target.lerp(goal.target, share);
    for (let index = 0; index < present.subject.length; index++)
      itemAt(present.subject, index).lerp(itemAt(goal.subject, index), share);
    const hasInset = goal !== this.player && !moment.isTitle && !moment.frame.isBare;
    this.insetShare += (Number(hasInset) - this.insetShare) * share;
    this.placeInset(aspect);
    rig.frame(present, title, titleShare, aspect, time);

    const { x, y } = moment.state.sway;
    this.sway.set(x, y, 0).multiplyScalar(rig.isMotionReduced ? 0 : 1000);
    rig.camera.position.sub(this.sway);
    rig.camera.updateMatrixWorld();
  }

  /** No camera can follow several balls, so in multiball that one stands back. */
  private chosen({ frame, state, turn }: Moment, wideness: number): Framing {
    if (frame.camera === 'overhead') return this.overhead;
    if (frame.camera !== 'follow' || turn?.multiball) return this.player;
    const [ball] = state.balls;
    if (!ball) return this.follow;
    const ahead = planY(ball.y + Math.min(0, ball.vy) * FOLLOW.leadSeconds);
    const near = clamp(ahead - FOLLOW.behind, NEAR_EDGE, BACK_Y - FOLLOW.length);
    const x = planX(ball.x) * FOLLOW.sideways;
    const { position, target, subject } = this.follow;
    position.set(x, near - 230, MathUtils.lerp(700, 470, wideness));
    target.set(x, near + FOLLOW.length / 2, 0);
    const halfWidth = INNER_HALF_WIDTH * (1 - FOLLOW.sideways) + 20;
    for (let corner = 0; corner < subject.length; corner++) {
      const isFar = corner > 1;
      const side = corner % 2 ? 1 : -1;
      itemAt(subject, corner).set(
        x + side * halfWidth,
        isFar ? near + FOLLOW.length : near,
        isFar ? 70 : 14,
      );
    }
    return this.follow;
  }

  /** It slides in from the right. In a tall window the table makes room for it. */
  private placeInset(aspect: number): void {
    const isWide = aspect > INSET.wide.fromAspect;
    const size = isWide ? INSET.wide : INSET.tall;
    const width = Math.min(size.widest, size.width / aspect);
    const height = (width * aspect * DISPLAY.height) / DISPLAY.width;
    const ceiling = aspect < PHONE.belowAspect ? PHONE.top : 1;
    // On a very wide window it stays within a glance of the table.
    const right = isWide ? Math.min(INSET.wide.right, 2 / aspect) : width / 2;
    const top = isWide ? INSET.wide.top : 2 * ceiling - 1;
    const x = MathUtils.lerp(1.05 + width, right, this.insetShare) - width / 2;
    this.inset.set(x, top - height / 2, width / 2, height / 2);
    this.present.region.max.y = ceiling - (isWide ? 0 : (this.insetShare * height) / 2);
  }
}
