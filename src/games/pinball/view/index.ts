import type { Object3D } from 'three';
import type { Work } from '../../../platform/pacing';
import { Backdrop } from '../../../render/effects/backdrop';
import { CameraRig } from '../../../render/camera/camera-rig';
import { GameView } from '../../../render/game-view';
import { Mirror } from '../../../render/effects/mirror';
import { EventTimes } from '../../../render/moment';
import type { Renderer } from '../../../render/renderer';
import type { Frame } from '../../../render/view';
import type { EventType, PinballEvent } from '../rules/events';
import type { Knob } from '../rules/knobs';
import type { PinballState } from '../rules/state';
import type { BuiltTable } from '../rules/table/build';
import { BALL_RADIUS, HALF_WIDTH } from '../rules/table/cabinet';
import type { Objectives } from '../skill-hint';
import type { Theme } from '../themes/theme';
import { buildBalls } from './balls';
import { buildScene } from './build-scene';
import { buildPlayfieldMesh } from './cabinet/playfield';
import { Cameras } from './cameras';
import { showEffect } from './effects';
import { Moment } from './moment';
import { buildPointers } from './pointers';
import type { SceneBuilder } from './scene-builder';

export class PinballView extends GameView<PinballState, PinballEvent, Knob> {
  readonly field = { x: -HALF_WIDTH, y: 0, z: BALL_RADIUS, scale: 1000 };
  readonly blended = ['balls', 'flippers', 'plunger', 'spinners', 'captives'] as const;
  /** Only a lit lamp is bright enough to bloom. */
  readonly bloomThreshold = 1.6;
  private readonly cameras = new Cameras(this.rig);
  private readonly latest = new Map<EventType, PinballEvent>();
  private readonly shotTimes = new EventTimes<string>();

  static *build(
    renderer: Renderer,
    table: BuiltTable,
    theme: Theme,
    objectives: Objectives,
    Builder?: typeof SceneBuilder,
  ): Work<PinballView> {
    const builder = yield* buildScene(renderer.quality, table, theme, Builder);
    const mirror = new Mirror();
    buildPlayfieldMesh(builder, mirror);
    buildBalls(builder);
    buildPointers(builder);
    yield* builder.finish();
    const view = new PinballView(renderer, builder, theme.buildRoom(builder), mirror, objectives);
    view.cameras.showUpTo(theme.displayTop);
    theme.buildDisplay(builder, view.cameras.inset);
    return view;
  }

  private constructor(
    renderer: Renderer,
    readonly builder: SceneBuilder,
    private readonly room: Object3D,
    mirror: Mirror,
    private readonly objectives: Objectives,
  ) {
    super(renderer, builder, new CameraRig(80, 9000), {
      backdrop: new Backdrop(room, 1800),
      mirror,
    });
  }

  protected updateScene(frame: Frame<PinballState, Knob>): void {
    const { cameras, builder } = this;
    const moment = new Moment(frame, this.eventTimes, this.latest, this.objectives, this.shotTimes);
    builder.update(moment);
    cameras.update(moment, builder.elapsed, this.renderer);
    this.room.position.copy(cameras.sway).negate();
  }

  override prepare(): void {
    if (this.rig.isCinematic) this.cameras.inset.setScalar(0);
    super.prepare();
  }

  react(event: PinballEvent, time: number): void {
    this.eventTimes.note(event.type, time, event.index);
    this.latest.set(event.type, event);
    if (event.shot)
      for (const { id, madeBy } of this.builder.table.shots.values())
        if (madeBy.has(event.shot)) this.shotTimes.note(id, time);
    showEffect(this.builder, event, time, this.particles, this.rig);
  }

  override reset(): void {
    super.reset();
    this.shotTimes.clear();
  }
}
