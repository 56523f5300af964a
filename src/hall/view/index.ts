import {
  MathUtils,
  Raycaster,
  Vector2,
  Vector3,
  type Box3,
  type Camera,
  type Scene,
  type WebGLRenderTarget,
} from 'three';
import type { Game } from '../../games/contract/game';
import type { Work } from '../../platform/pacing';
import { itemAt } from '../../sim/data';
import type { Point } from '../../sim/math';
import { CameraRig } from '../../render/camera/camera-rig';
import { Mirror } from '../../render/effects/mirror';
import type { Renderer } from '../../render/renderer';
import type { Drawable } from '../../render/view';
import type { SceneDetail } from '../../render/detail/scene-detail';
import { buildFloor } from './floor';
import { Cabinet } from './cabinet';
import type { Booth } from '../booths';
import { BoothPosters, type Awards } from './booth-posters';
import { buildBooths, type BuiltBooth } from './booths';
import { AisleCamera } from './camera';
import { buildCeiling } from './ceiling';
import { buildFurniture } from './furniture';
import { ROOM } from './layout';
import { MotionBlur } from './motion-blur';
import { buildRoom } from './room';
import { paintNotices } from './cabinet-display';
import { SceneBuilder, type HallMoment } from './scene-builder';

/** In metres. */
const SWAY = 0.22;
const EXPOSURES = {
  opening: { shutter: 0.13, dimmest: 0.7, depth: 9 },
  travel: { shutter: 0.2, dimmest: 0.6, depth: 9 },
  flight: { shutter: 0.26, dimmest: 0.3, depth: 1.6 },
};
/** From a cabinet's foot. */
const TAG = new Vector3(0, -0.5, 0.55);

/** Draws the hall, with a cabinet for each game. */
export class HallView implements Drawable {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly detail: SceneDetail;
  readonly filter = new MotionBlur();
  private readonly rig = new CameraRig(0.1, 60);
  private readonly mirror = new Mirror();
  private readonly aisle = new AisleCamera();
  private readonly sway = { x: 0, y: 0 };
  private readonly seen = new Vector3();
  private readonly posters: BoothPosters;
  private readonly booths: readonly BuiltBooth[];

  static *build(renderer: Renderer, games: readonly Game[]): Work<HallView> {
    const builder = new SceneBuilder(renderer.quality);
    const notices = paintNotices();
    const cabinets: Cabinet[] = [];
    for (const [index, game] of games.entries()) {
      cabinets.push(new Cabinet(builder, game, index, games.length, notices));
      yield;
    }
    yield buildRoom(builder);
    yield buildCeiling(builder, cabinets);
    yield buildFurniture(builder);
    return new HallView(renderer, builder, cabinets);
  }

  private constructor(
    private readonly renderer: Renderer,
    private readonly builder: SceneBuilder,
    private readonly cabinets: readonly Cabinet[],
  ) {
    this.posters = new BoothPosters(builder.quality.anisotropy);
    this.booths = buildBooths(builder, this.posters);
    buildFloor(builder, cabinets, this.mirror);
    builder.addMesh(builder.fixtures);
    this.scene = builder.scene;
    this.detail = builder.detail;
    this.camera = this.rig.camera;
    this.frame({
      time: 0,
      chosen: 0,
      visited: null,
      booth: null,
      entered: 1,
      flight: { bay: 0, share: 0 },
    });
  }

  get isMotionReduced(): boolean {
    this.rig.graphics = this.renderer.graphics;
    return this.rig.isMotionReduced;
  }

  screenOf(bay: number): WebGLRenderTarget {
    return itemAt(this.cabinets, bay).screen.targetFor(this.renderer.resolution);
  }

  /** Where a cabinet is heard from: -1 is left and 1 is right. */
  panOf(bay: number): number {
    const { x, z } = this.seen
      .copy(itemAt(this.cabinets, bay).foot)
      .applyMatrix4(this.camera.matrixWorldInverse);
    return Math.sin(Math.atan2(x, -z));
  }

  /** The nearest cabinet at a point of the picture, from (0, 0) at its bottom left to (1, 1). */
  bayAt(point: Point): number | null {
    const cabinet = this.nearestAt(this.cabinets, point);
    return cabinet ? this.cabinets.indexOf(cabinet) : null;
  }

  boothAt(point: Point): Booth | null {
    return this.nearestAt(this.booths, point)?.booth ?? null;
  }

  showMedals(awards: Awards): void {
    this.posters.paint(awards);
  }

  /** Where a tag hangs on a cabinet, in the same measure. It is rounded, to change seldom. */
  tagPlaceOf(bay: number): Point {
    const { x, y } = itemAt(this.cabinets, bay).foot.clone().add(TAG).project(this.camera);
    return { x: Math.round((x + 1) * 1000) / 2000, y: Math.round((y + 1) * 1000) / 2000 };
  }

  update(moment: HallMoment): void {
    this.builder.update(moment);
    this.frame(moment);
    const { opening, travel, flight } = EXPOSURES;
    const exposure = moment.flight.share > 0 ? flight : moment.entered < 1 ? opening : travel;
    // With reduced motion the camera only cuts.
    this.filter.follow(this.camera, this.isMotionReduced ? 0 : this.builder.elapsed, exposure);
  }

  prepare(): void {
    const { renderer } = this;
    this.builder.lighting.prepare(renderer);
    // The floor is half of this picture, so it reflects on `medium` too.
    this.mirror.prepare(renderer, this.scene, this.rig, renderer.quality.samples > 0);
  }

  private frame(moment: Omit<HallMoment, 'bays'>): void {
    const { time, visited, entered, flight } = moment;
    const { rig, aisle, sway, builder } = this;
    const { aspect } = this.renderer;
    const isStill = this.isMotionReduced;
    const booth = moment.booth && this.booths.find((each) => each.booth === moment.booth);
    const { foot } = booth || itemAt(this.cabinets, visited ?? 0);
    aisle.follow(
      foot,
      Boolean(booth) || visited !== null,
      time === 0 || isStill ? Infinity : builder.elapsed,
    );
    sway.x = SWAY * Math.sin(rig.drift(time) * 0.3);
    sway.y = 0.4 * SWAY * Math.sin(rig.drift(time) * 0.19);
    // The lights come on ahead of the camera.
    builder.air.poweredTo.value = MathUtils.lerp(
      ROOM.doorX,
      ROOM.farX + 2,
      Math.min(1, 1.3 * entered),
    );
    const closeUp = itemAt(this.cabinets, flight.bay).screen.closeUpFor(aspect);
    rig.frame(
      aisle.frame(aspect, entered, sway),
      closeUp,
      isStill ? 0 : flight.share,
      aspect,
      time,
    );
  }

  private nearestAt<Thing extends { bounds: Box3 }>(
    things: readonly Thing[],
    { x, y }: Point,
  ): Thing | undefined {
    const pointer = new Raycaster();
    pointer.setFromCamera(new Vector2(2 * x - 1, 2 * y - 1), this.camera);
    const { ray } = pointer;
    const distances = things.map(
      ({ bounds }) => ray.intersectBox(bounds, new Vector3())?.distanceTo(ray.origin) ?? Infinity,
    );
    const nearest = Math.min(...distances);
    return nearest === Infinity ? undefined : things[distances.indexOf(nearest)];
  }
}
