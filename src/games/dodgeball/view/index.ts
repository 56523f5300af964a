import type { Work } from '../../../platform/pacing';
import { CameraRig } from '../../../render/camera/camera-rig';
import { GameView } from '../../../render/game-view';
import { Mirror } from '../../../render/effects/mirror';
import { Moment } from '../../../render/moment';
import type { Stage } from '../../../render/renderer';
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
import { Shots } from './cameras';
import { buildStands } from './stands';
import { buildWalls } from './walls';
import { drawWarnings } from './warnings';
import { Workshop } from './scene-builder';

/** Any faster, and the lines of the court would flicker past. */
const CLOSE_IN_SECONDS = 1.7;

export class DodgeballView extends GameView<DodgeballState, DodgeballEvent, Knob> {
  readonly field = { x: -HALF_WIDTH, y: -HALF_HEIGHT, z: BALL_RADIUS, scale: 1 };
  readonly blended = ['player'] as const;
  private readonly shots = new Shots();
  private readonly decals: Decals;
  private readonly balls: Balls;
  private readonly pickups: Pickups;
  private readonly athlete: Athlete;

  static *build(stage: Stage): Work<DodgeballView> {
    const shop = new Workshop(stage.quality);
    const mirror = new Mirror();
    yield buildFloor(shop, mirror);
    for (const build of [buildWalls, buildScoreboard, buildStands, buildRack]) yield build(shop);
    return new DodgeballView(stage, shop, mirror);
  }

  private constructor(
    stage: Stage,
    private readonly shop: Workshop,
    mirror: Mirror,
  ) {
    super(stage, shop, new CameraRig(3, 140), { mirror });
    shop.finish();
    this.decals = new Decals(shop);
    this.balls = new Balls(shop, this.decals);
    this.pickups = new Pickups(shop, this.decals);
    this.athlete = new Athlete(shop, this.decals);
  }

  protected place(frame: Frame<DodgeballState, Knob>): void {
    const { shots, rig } = this;
    const { aspect } = this.stage;
    const { now, time, titleShare } = frame;
    const moment = new Moment(frame, this.eventTimes);
    shots.update(aspect, rig.drift(time), now.player);
    const closesIn = now.outcome && titleShare === 0 && !rig.isMotionReduced;
    if (closesIn)
      rig.frame(shots.play, shots.closeUp, moment.since('hit') / CLOSE_IN_SECONDS, aspect, time);
    else rig.frame(shots.play, shots.title, titleShare, aspect, time);

    this.shop.update(moment);
    drawWarnings(this.decals, moment);
    for (const part of [this.pickups, this.balls, this.athlete]) part.draw(moment);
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
