import { Vector3, Vector4, type Camera, type Object3D, type Scene } from 'three';
import type { Work } from '../../../platform/pacing';
import { Backdrop } from '../../../stage/backdrop';
import { CameraRig } from '../../../stage/camera-rig';
import { Mirror } from '../../../stage/mirror';
import { EventTimes } from '../../../stage/moment';
import { Particles } from '../../../stage/particles';
import type { Stage } from '../../../stage/stage';
import type { Frame, View } from '../../../stage/view';
import type { EventType, PinballEvent } from '../rules/events';
import type { PinballState } from '../rules/state';
import { BALL_RADIUS, HALF_WIDTH, SIDES } from '../rules/table/layout';
import { MOST_BALLS } from '../rules/voyage/multiball';
import { buildApron } from './apron';
import { buildBackbox } from './backbox';
import { buildBalls } from './balls';
import { buildBeams } from './beams';
import { buildBumpers } from './bumpers';
import { buildCabinet } from './cabinet';
import { Cameras } from './cameras';
import { buildDisplay } from './display';
import { showEffect } from './effects';
import { buildFlippers } from './flippers';
import { buildGates } from './gates';
import { buildInserts } from './inserts';
import { buildIslands } from './islands';
import { buildKickback } from './kickback';
import { buildWash } from './light-show';
import { Moment } from './moment';
import { paintPlayfield } from './playfield';
import { buildPlunger } from './plunger';
import { buildRamps } from './ramps';
import { buildRoom } from './room';
import { buildSaucer } from './saucer';
import { buildSlingshots } from './slingshots';
import { buildTargets } from './targets';
import { buildToys } from './toys';
import { buildVarnish, type Casters } from './varnish';
import { buildVoyageInserts } from './voyage-inserts';
import { buildWalls } from './walls';
import { Workshop } from './workshop';

/** In painting order: each part's paint and shadows go over those before it. */
const FIXED_PARTS = [
  paintPlayfield,
  buildInserts,
  buildVoyageInserts,
  buildKickback,
  buildWalls,
  buildIslands,
  buildBumpers,
  buildSlingshots,
  buildTargets,
  buildGates,
  buildSaucer,
  buildRamps,
  buildToys,
  buildPlunger,
  buildApron,
  buildCabinet,
  buildBackbox,
  buildBeams,
  buildWash,
];

export class PinballView implements View<PinballState, PinballEvent> {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly rig = new CameraRig(80, 9000);
  readonly field = { x: -HALF_WIDTH, y: 0, z: BALL_RADIUS, scale: 1000 };
  readonly blended = ['balls', 'flippers', 'plunger', 'spinner'];
  private readonly cameras = new Cameras(this.rig);
  private readonly mirror = new Mirror();
  private readonly particles = new Particles();
  private readonly room: Object3D;
  private readonly backdrop: Backdrop;
  private readonly eventTimes = new EventTimes<EventType>();
  private readonly latest = new Map<EventType, PinballEvent>();

  static *build(stage: Stage): Work<PinballView> {
    const shop = new Workshop(stage.quality);
    for (const build of FIXED_PARTS) yield build(shop);
    return new PinballView(stage, shop);
  }

  private constructor(
    private readonly stage: Stage,
    private readonly shop: Workshop,
  ) {
    const casters: Casters = {
      balls: Array.from({ length: MOST_BALLS }, () => new Vector3()),
      flippers: SIDES.map(() => new Vector4()),
    };
    buildDisplay(shop, this.cameras.inset);
    buildFlippers(shop, casters.flippers);
    buildBalls(shop, casters.balls);
    buildVarnish(shop, this.mirror, casters);
    shop.finish();
    this.room = buildRoom(shop);
    this.backdrop = new Backdrop(this.room);
    this.scene = shop.scene.add(this.backdrop.mesh, this.particles.group);
    this.camera = this.rig.camera;
  }

  update(frame: Frame<PinballState>): void {
    const { cameras, shop } = this;
    const moment = new Moment(frame, this.eventTimes, this.latest);
    shop.update(moment);
    cameras.update(moment, shop.elapsed, this.stage.aspect);
    this.room.position.copy(cameras.sway).negate();
    this.particles.update(frame.time);
  }

  prepare(): void {
    if (this.rig.isOnCrane) this.cameras.inset.setScalar(0);
    this.shop.lighting.prepare(this.stage);
    this.backdrop.prepare(this.stage, this.camera);
    this.mirror.prepare(this.stage, this.scene, this.rig);
  }

  react(event: PinballEvent, time: number): void {
    this.eventTimes.note(event.type, time, event.index);
    this.latest.set(event.type, event);
    showEffect(event, time, this.particles, this.rig);
  }

  reset(): void {
    this.eventTimes.clear();
    this.particles.clear();
    this.rig.reset();
  }
}
