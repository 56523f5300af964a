import type { Work } from '../../../platform/pacing';
import { CameraRig } from '../../../render/camera/camera-rig';
import { GameView } from '../../../render/game-view';
import { Mirror } from '../../../render/effects/mirror';
import { Moment } from '../../../render/moment';
import type { Renderer } from '../../../render/renderer';
import type { Frame } from '../../../render/view';
import { BALL_RADIUS, HALF_HEIGHT, HALF_WIDTH } from '../rules/court';
import type { DodgeballEvent } from '../rules/events';
import type { Knob } from '../rules/knobs';
import type { DodgeballState } from '../rules/state';
import { Athlete } from './athlete';
import { Balls } from './balls';
import { Decals } from './decals';
import { showEffect } from './effects';
import { buildFloor } from './floor';
import { Pickups } from './pickups';
import { buildRack, portAt } from './rack';
import { buildScoreboard } from './scoreboard';
import { Cameras } from './cameras';
import { buildStands } from './stands';
import { buildWalls } from './walls';
import { drawWarnings } from './warnings';
import { VenueBuilder, type GymBuilder } from './scene-builder';

/** Any faster, and the lines of the court would flicker past. */
const CLOSE_IN_SECONDS = 1.7;

export class DodgeballView extends GameView<DodgeballState, DodgeballEvent, Knob> {
  readonly field = { x: -HALF_WIDTH, y: -HALF_HEIGHT, z: BALL_RADIUS, scale: 1 };
  readonly blended = ['player'] as const;
  private readonly cameras = new Cameras();
  private readonly decals: Decals;
  private readonly balls: Balls;
  private readonly pickups: Pickups;
  private readonly athlete: Athlete;

  static *build(renderer: Renderer): Work<DodgeballView> {
    const builder: GymBuilder = new VenueBuilder(renderer.quality);
    const mirror = new Mirror();
    yield buildFloor(builder, mirror);
    for (const build of [buildWalls, buildScoreboard, buildStands, buildRack]) yield build(builder);
    return new DodgeballView(renderer, builder, mirror);
  }

  private constructor(
    renderer: Renderer,
    private readonly builder: GymBuilder,
    mirror: Mirror,
  ) {
    super(renderer, builder, new CameraRig(3, 140), { mirror });
    builder.finish();
    this.decals = new Decals(builder);
    this.pickups = new Pickups(builder, this.decals);
    this.athlete = new Athlete(builder, this.decals);
    this.balls = new Balls(builder, this.decals, this.athlete.figure);
  }

  protected updateScene(frame: Frame<DodgeballState, Knob>): void {
    const { cameras, rig } = this;
    const { aspect } = this.renderer;
    const { now, time, titleShare, isTurned } = frame;
    const moment = new Moment(frame, this.eventTimes);
    cameras.update(aspect, rig.drift(time), now.player, isTurned);
    const play = isTurned ? cameras.turned : cameras.play;
    this.builder.turn = rig.turnAt(frame);
    const closesIn = now.outcome && titleShare === 0 && !rig.isMotionReduced;
    if (closesIn)
      rig.frame(
        play,
        cameras.closeUp.framing,
        moment.since('hit') / CLOSE_IN_SECONDS,
        aspect,
        time,
      );
    else rig.frame(play, cameras.title, titleShare, aspect, time);

    this.builder.update(moment);
    drawWarnings(this.decals, moment);
    for (const part of [this.pickups, this.athlete, this.balls]) part.draw(moment);
    this.decals.commit();
  }

  react(event: DodgeballEvent, time: number): void {
    this.eventTimes.note(event.type, time, portAt(event));
    showEffect(event, time, this.particles, this.rig);
  }

  override reset(): void {
    super.reset();
    this.athlete.reset();
  }
}
