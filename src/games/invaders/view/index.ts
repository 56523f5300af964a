import { MathUtils, Vector3 } from 'three';
import type { Work } from '../../../platform/pacing';
import { CameraRig } from '../../../render/camera/camera-rig';
import { GameView } from '../../../render/game-view';
import { Moment } from '../../../render/moment';
import type { Renderer } from '../../../render/renderer';
import type { Frame } from '../../../render/view';
import type { InvadersEvent } from '../rules/events';
import { HALF_WIDTH } from '../rules/field';
import type { Knob } from '../rules/knobs';
import type { ClassicState } from '../rules/classic/state';
import { buildBunkers } from './bunkers';
import { buildCity } from './city';
import { buildCrates } from './crates';
import { showEffect } from './effects';
import { buildProjectiles } from './projectiles';
import { buildFlagship } from './flagship';
import { Glows } from './glows';
import type { DrawContext } from './draw-context';
import { RecentEvents } from './recent-events';
import { buildShip } from './ship';
import { Cameras } from './cameras';
import { buildSky, SKY_RADIUS } from './sky';
import { buildSwarm } from './swarm';
import { SceneBuilder } from './scene-builder';

/** From back to front, which is the order that their glows are drawn in. */
const PARTS = [
  buildCity,
  buildBunkers,
  buildSwarm,
  buildFlagship,
  buildCrates,
  buildShip,
  buildProjectiles,
];
/** How quickly the camera follows the ship, per second. */
const FOLLOWING = 3;

export class InvadersView extends GameView<ClassicState, InvadersEvent, Knob> {
  readonly field = { x: -HALF_WIDTH, y: 0, z: 0, scale: 1 };
  readonly blended = [];
  private readonly cameras = new Cameras();
  private followedX = 0;

  static *build(renderer: Renderer): Work<InvadersView> {
    const builder = new SceneBuilder(renderer.quality);
    const context = { builder, glows: new Glows(builder), recent: new RecentEvents() };
    yield buildSky(builder);
    for (const build of PARTS) yield build(context);
    return new InvadersView(renderer, context);
  }

  private constructor(
    renderer: Renderer,
    private readonly context: DrawContext,
  ) {
    super(renderer, context.builder, new CameraRig(8, 1.2 * SKY_RADIUS, new Vector3(0, 1, 0)));
  }

  protected updateScene(frame: Frame<ClassicState, Knob>): void {
    const { cameras, rig, context } = this;
    const { aspect } = this.renderer;
    const { now, time, titleShare } = frame;
    context.builder.update(new Moment(frame, this.eventTimes));
    context.glows.commit();
    this.followedX = MathUtils.damp(
      this.followedX,
      rig.isMotionReduced ? 0 : now.ships[0].x,
      FOLLOWING,
      context.builder.elapsed,
    );
    cameras.update(aspect, rig.drift(time), this.followedX);
    rig.frame(cameras.play, cameras.title, titleShare, aspect, time);
  }

  /** Nothing here reads the light map or a reflection. */
  override prepare(): void {}

  react(event: InvadersEvent, time: number): void {
    this.eventTimes.note(event.type, time);
    this.context.recent.add(event, time);
    showEffect(event, time, this.particles, this.rig);
  }

  override reset(): void {
    super.reset();
    this.context.recent.clear();
  }
}
