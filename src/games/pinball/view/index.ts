import type { Object3D } from 'three';
import type { Work } from '../../../platform/pacing';
import { Backdrop } from '../../../render/effects/backdrop';
import { CameraRig } from '../../../render/camera/camera-rig';
import { GameView } from '../../../render/game-view';
import { Mirror } from '../../../render/effects/mirror';
import type { Renderer } from '../../../render/renderer';
import type { Frame } from '../../../render/view';
import type { EventType, PinballEvent } from '../rules/events';
import type { Knob } from '../rules/knobs';
import type { PinballState } from '../rules/state';
import { BALL_RADIUS, HALF_WIDTH } from '../rules/table/layout';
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
import { buildPlayfieldMesh } from './playfield-mesh';
import { buildVoyageInserts } from './voyage-inserts';
import { buildWalls } from './walls';
import { SceneBuilder } from './scene-builder';

/** In painting order: each part's paint goes over that before it. */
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

export class PinballView extends GameView<PinballState, PinballEvent, Knob> {
  readonly field = { x: -HALF_WIDTH, y: 0, z: BALL_RADIUS, scale: 1000 };
  readonly blended = ['balls', 'flippers', 'plunger', 'spinner'] as const;
  /** Only a lit lamp is bright enough to bloom. */
  readonly bloomThreshold = 1.6;
  private readonly cameras = new Cameras(this.rig);
  private readonly latest = new Map<EventType, PinballEvent>();

  static *build(renderer: Renderer): Work<PinballView> {
    const builder = new SceneBuilder(renderer.quality);
    for (const build of FIXED_PARTS) yield build(builder);
    return new PinballView(renderer, builder, buildRoom(builder));
  }

  private constructor(
    renderer: Renderer,
    private readonly builder: SceneBuilder,
    private readonly room: Object3D,
  ) {
    const mirror = new Mirror();
    super(renderer, builder, new CameraRig(80, 9000), {
      backdrop: new Backdrop(room, 1800),
      mirror,
    });
    buildDisplay(builder, this.cameras.inset);
    buildFlippers(builder);
    buildBalls(builder);
    buildPlayfieldMesh(builder, mirror);
    builder.finish();
  }

  protected updateScene(frame: Frame<PinballState, Knob>): void {
    const { cameras, builder } = this;
    const moment = new Moment(frame, this.eventTimes, this.latest);
    builder.update(moment);
    cameras.update(moment, builder.elapsed, this.renderer.aspect);
    this.room.position.copy(cameras.sway).negate();
  }

  override prepare(): void {
    if (this.rig.isCinematic) this.cameras.inset.setScalar(0);
    super.prepare();
  }

  react(event: PinballEvent, time: number): void {
    this.eventTimes.note(event.type, time, event.index);
    this.latest.set(event.type, event);
    showEffect(event, time, this.particles, this.rig);
  }
}
