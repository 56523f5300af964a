import { Vector3, Vector4, type Camera, type Scene } from 'three';
import { Backdrop } from '../../../stage/backdrop';
import { CameraRig } from '../../../stage/camera-rig';
import { Mirror } from '../../../stage/mirror';
import { EventTimes, Moment } from '../../../stage/moment';
import { Particles } from '../../../stage/particles';
import type { Stage } from '../../../stage/stage';
import type { Frame, View } from '../../../stage/view';
import type { EventType, PinballEvent } from '../rules/events';
import type { PinballState } from '../rules/state';
import { BALL_RADIUS, HALF_WIDTH, SIDES } from '../rules/table/layout';
import { buildApron } from './apron';
import { buildBackbox } from './backbox';
import { buildBalls } from './balls';
import { buildBumpers } from './bumpers';
import { buildCabinet } from './cabinet';
import { buildDisplay } from './display';
import { showEffect } from './effects';
import { buildFlippers } from './flippers';
import { buildGates } from './gates';
import { buildInserts } from './inserts';
import { buildIslands } from './islands';
import { paintPlayfield } from './playfield';
import { buildPlunger } from './plunger';
import { buildRamps } from './ramps';
import { buildRoom } from './room';
import { buildSaucer } from './saucer';
import { Shots } from './shots';
import { buildSlingshots } from './slingshots';
import { buildTargets } from './targets';
import { buildToys } from './toys';
import { buildVarnish, type Casters } from './varnish';
import { buildWalls } from './walls';
import { Workshop } from './workshop';

/** No mode has more than one ball in play. The rules and the view would both take more. */
const MOST_BALLS = 1;
/** In painting order: each part's paint and shadows go over those before it. */
const FIXED_PARTS = [
  paintPlayfield,
  buildInserts,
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
  buildDisplay,
];

export class PinballView implements View<PinballState, PinballEvent> {
  readonly scene: Scene;
  readonly camera: Camera;
  private readonly shop: Workshop;
  readonly rig = new CameraRig(80, 9000);
  readonly field = { x: -HALF_WIDTH, y: 0, z: BALL_RADIUS, scale: 1000 };
  private readonly shots = new Shots();
  private readonly mirror = new Mirror();
  private readonly particles = new Particles();
  private readonly backdrop: Backdrop;
  private readonly eventTimes = new EventTimes<EventType>();

  constructor(private readonly stage: Stage) {
    const shop = new Workshop(stage.quality);
    const casters: Casters = {
      balls: Array.from({ length: MOST_BALLS }, () => new Vector3()),
      flippers: SIDES.map(() => new Vector4()),
    };
    for (const build of FIXED_PARTS) build(shop);
    buildFlippers(shop, casters.flippers);
    buildBalls(shop, casters.balls);
    buildVarnish(shop, this.mirror, casters);
    shop.finish();
    this.backdrop = new Backdrop(buildRoom(shop));
    this.scene = shop.scene.add(this.backdrop.mesh, this.particles.group);
    this.camera = this.rig.camera;
    this.shop = shop;
  }

  update(frame: Frame<PinballState>): void {
    const { shots, shop } = this;
    const { aspect } = this.stage;
    const moment = new Moment(frame, this.eventTimes);
    shots.update(aspect, frame.time);
    this.rig.frame(shots.play, shots.title, frame.titleShare, aspect, frame.time);
    shop.update(moment);
    this.particles.update(frame.time);
  }

  prepare(): void {
    this.shop.lighting.prepare(this.stage);
    this.backdrop.prepare(this.stage, this.camera);
    this.mirror.prepare(this.stage, this.scene, this.rig);
  }

  react(event: PinballEvent, time: number): void {
    this.eventTimes.note(event.type, time, event.index);
    showEffect(event, time, this.particles, this.rig);
  }

  reset(): void {
    this.eventTimes.clear();
    this.particles.clear();
    this.rig.reset();
  }
}
