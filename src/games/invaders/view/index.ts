import { MathUtils, Vector3 } from 'three';
import { waitFor, type Work } from '../../../platform/pacing';
import { CameraRig } from '../../../render/camera/camera-rig';
import { GameView } from '../../../render/game-view';
import { Moment } from '../../../render/moment';
import type { Renderer } from '../../../render/renderer';
import type { Frame } from '../../../render/view';
import type { BossId } from '../rules/campaign/bosses';
import type { WorldId } from '../rules/campaign/worlds';
import type { InvadersEvent } from '../rules/events';
import type { Knob } from '../rules/knobs';
import type { Battle } from '../rules/state';
import { BOSS_LOADERS } from './bosses';
import { Cameras } from './cameras';
import { createContext } from './draw-context';
import { loadPieces, type RulesName } from './pieces';
import { FIELD_TRANSFORM } from './plane';
import { SceneBuilder, SKY_RADIUS } from './scene-builder';
import { WORLD_LOADERS } from './worlds';

/** What a mode or a stage can show. Only that is fetched and built. */
export interface ViewContent {
  rules: RulesName;
  world: WorldId;
  bosses: readonly BossId[];
}

/** How quickly the camera follows the ship, per second. */
const FOLLOWING = 3;

export class InvadersView extends GameView<Battle, InvadersEvent, Knob> {
  readonly field = FIELD_TRANSFORM;
  readonly blended = [];
  private readonly cameras = new Cameras();
  private followedX = 0;

  static *build(renderer: Renderer, content: ViewContent): Work<InvadersView> {
    const [world, pieces, ...bosses] = yield* waitFor(
      Promise.all([
        WORLD_LOADERS[content.world](),
        loadPieces(content.rules),
        ...content.bosses.map((id) => BOSS_LOADERS[id]()),
      ]),
    );
    const builder = new SceneBuilder(renderer, world);
    const rig = new CameraRig(2, 1.3 * SKY_RADIUS, new Vector3(0, 1, 0));
    const context = createContext(builder, rig);
    for (const build of [world.build, ...bosses, pieces]) yield* build(context);
    return new InvadersView(renderer, builder, rig);
  }

  private constructor(
    renderer: Renderer,
    private readonly builder: SceneBuilder,
    rig: CameraRig,
  ) {
    super(renderer, { scene: builder.scene, detail: builder.detail }, rig, {
      mirror: builder.mirror,
    });
    // Sparks, rings and scores are drawn with the voxels' own effects.
    this.particles.group.removeFromParent();
  }

  protected updateScene(frame: Frame<Battle, Knob>): void {
    const { cameras, rig, builder } = this;
    const { aspect } = this.renderer;
    const { now, time, titleShare } = frame;
    const { ships } = now;
    builder.update(new Moment(frame, this.eventTimes));
    const middle = (ships[0].x + (ships[1] ?? ships[0]).x) / 2;
    this.followedX = MathUtils.damp(
      this.followedX,
      rig.isMotionReduced ? 0 : middle,
      FOLLOWING,
      builder.elapsed,
    );
    cameras.update(aspect, rig.drift(time), this.followedX);
    rig.frame(cameras.play, cameras.title, titleShare, aspect, time);
  }

  react(event: InvadersEvent, time: number): void {
    this.eventTimes.note(event.type, time, Math.max(0, event.index));
    for (const listen of this.builder.listeners) listen(event, time);
  }

  override reset(): void {
    super.reset();
    for (const reset of this.builder.resets) reset();
  }
}
