import {
  MathUtils,
  Raycaster,
  Vector2,
  Vector3,
  type Camera,
  type Scene,
  type WebGLRenderTarget,
} from 'three';
import type { Game } from '../../games/contract/game';
import type { Work } from '../../platform/pacing';
import { itemAt } from '../../sim/data';
import type { Point } from '../../sim/math';
import { CameraRig, createFraming } from '../../render/camera/camera-rig';
import { Mirror } from '../../render/effects/mirror';
import type { Renderer } from '../../render/renderer';
import type { Drawable } from '../../render/view';
import type { SceneDetail } from '../../render/detail/scene-detail';
import { buildFloor } from './floor';
import { Cabinet } from './cabinet';
import { SIGN } from './neon-sign';
import { buildRigging } from './rigging';
import { buildRoom, WALL } from './room';
import { paintNotices } from './cabinet-display';
import { SceneBuilder, type HallMoment } from './scene-builder';

const EYE = { y: -6, nearY: -3.7, height: 1.85 };
/** How quickly the camera follows the choice in a tall window, per second. */
const FOLLOWING = 7;
/** From a cabinet's foot. */
const TAG = new Vector3(0, -0.5, 0.55);

/** Draws the hall, with a cabinet for each game. */
export class HallView implements Drawable {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly detail: SceneDetail;
  private readonly rig = new CameraRig(0.1, 60);
  private readonly mirror = new Mirror();
  private readonly halfRow: number;
  /** The row curves forward, so its ends are nearest. */
  private readonly frontY: number;
  /** On each side, the end of the row and the top of the sign. */
  private readonly corners = Array.from({ length: 4 }, () => new Vector3());
  private readonly framing = createFraming({ subject: this.corners });
  private followedX = 0;

  static *build(renderer: Renderer, games: readonly Game[]): Work<HallView> {
    const builder = new SceneBuilder(renderer.quality);
    const notices = paintNotices();
    const cabinets: Cabinet[] = [];
    for (const [index, game] of games.entries()) {
      cabinets.push(new Cabinet(builder, game, index, games.length, notices));
      yield;
    }
    yield buildRoom(builder, cabinets);
    yield buildRigging(builder, cabinets);
    return new HallView(renderer, builder, cabinets);
  }

  private constructor(
    private readonly renderer: Renderer,
    private readonly builder: SceneBuilder,
    private readonly cabinets: readonly Cabinet[],
  ) {
    const end = cabinets
      .map(({ foot }) => foot)
      .reduce((one, other) => (other.x > one.x ? other : one));
    this.halfRow = end.x + 0.6;
    this.frontY = end.y - 0.4;
    buildFloor(builder, cabinets, this.mirror);
    builder.addMesh(builder.fixtures);
    this.scene = builder.scene;
    this.detail = builder.detail;
    this.camera = this.rig.camera;
    this.frame({ time: 0, chosen: 0, flight: { bay: 0, share: 0 } });
  }

  screenOf(bay: number): WebGLRenderTarget {
    return itemAt(this.cabinets, bay).screen.targetFor(this.renderer.resolution);
  }

  /** Where a cabinet is heard from: -1 is left and 1 is right. */
  panOf(bay: number): number {
    return MathUtils.clamp(
      (itemAt(this.cabinets, bay).foot.x - this.camera.position.x) / this.halfRow,
      -1,
      1,
    );
  }

  /** The nearest cabinet at a point of the picture, from (0, 0) at its bottom left to (1, 1). */
  bayAt({ x, y }: Point): number | null {
    const pointer = new Raycaster();
    pointer.setFromCamera(new Vector2(2 * x - 1, 2 * y - 1), this.camera);
    const { ray } = pointer;
    const distances = this.cabinets.map(
      ({ bounds }) => ray.intersectBox(bounds, new Vector3())?.distanceTo(ray.origin) ?? Infinity,
    );
    const nearest = Math.min(...distances);
    return nearest === Infinity ? null : distances.indexOf(nearest);
  }

  /** Where a tag hangs on a cabinet, in the same measure. It is rounded, to change seldom. */
  tagPlaceOf(bay: number): Point {
    const { x, y } = itemAt(this.cabinets, bay).foot.clone().add(TAG).project(this.camera);
    return { x: Math.round((x + 1) * 1000) / 2000, y: Math.round((y + 1) * 1000) / 2000 };
  }

  update(moment: HallMoment): void {
    this.builder.update(moment);
    this.frame(moment);
  }

  prepare(): void {
    const { renderer } = this;
    this.builder.lighting.prepare(renderer);
    // The floor is half of this picture, so it reflects on `medium` too.
    this.mirror.prepare(renderer, this.scene, this.rig, renderer.quality.samples > 0);
  }

  /** A wide window shows the whole row, and a tall one the chosen cabinet. */
  private frame({ time, chosen, flight }: Omit<HallMoment, 'bays'>): void {
    const { framing, corners, rig, halfRow } = this;
    const { aspect } = this.renderer;
    const isTall = aspect <= 1;
    const { foot } = itemAt(this.cabinets, chosen);
    rig.graphics = this.renderer.graphics;
    const isCut = time === 0 || rig.isMotionReduced;
    this.followedX = isCut
      ? foot.x
      : MathUtils.damp(this.followedX, foot.x, FOLLOWING, this.builder.elapsed);
    const share = rig.isMotionReduced ? 0 : flight.share;
    const entered = itemAt(this.cabinets, flight.bay);
    // A flight turns to its cabinet first, so that it never heads for a neighbour.
    const x = MathUtils.lerp(
      isTall ? this.followedX : 0,
      entered.foot.x,
      MathUtils.smoothstep(share, 0, 0.7),
    );
    const sway = rig.isMotionReduced ? 0 : (isTall ? 0.08 : 0.3) * Math.sin(time * 0.25);
    framing.position.set(x * 1.2 + sway, isTall ? EYE.nearY : EYE.y, EYE.height);
    framing.target.set(x, 0, EYE.height);
    const reach = isTall ? 0.6 : halfRow;
    for (let side = -1; side <= 1; side += 2) {
      itemAt(corners, side + 1).set(x + side * reach, isTall ? -0.9 : this.frontY, 0);
      itemAt(corners, side + 2).set(x + side * (SIGN.halfWidth + 0.2), WALL.y, SIGN.top + 0.15);
    }
    framing.region.min.y = isTall ? 0.24 : 0.15;
    rig.frame(framing, entered.screen.closeUpFor(aspect), share, aspect, time);
  }
}
