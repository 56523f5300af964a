import type { Camera, Scene } from 'three';
import type { Work } from '../../../platform/pacing';
import { CameraRig } from '../../../stage/camera-rig';
import { Mirror } from '../../../stage/mirror';
import { EventTimes, Moment } from '../../../stage/moment';
import { Particles } from '../../../stage/particles';
import type { Stage } from '../../../stage/stage';
import type { Frame, View } from '../../../stage/view';
import { BALL_RADIUS, HALF_HEIGHT, HALF_WIDTH } from '../rules/court';
import type { DodgeballEvent, EventType } from '../rules/events';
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
import { Shots } from './shots';
import { buildStands } from './stands';
import { buildWalls } from './walls';
import { drawWarnings } from './warnings';
import { Workshop } from './workshop';

/** Any faster, and the lines of the court would flicker past. */
const CLOSE_IN_SECONDS = 1.7;

export class DodgeballView implements View<DodgeballState, DodgeballEvent, Knob> {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly rig = new CameraRig(3, 140);
  readonly field = { x: -HALF_WIDTH, y: -HALF_HEIGHT, z: BALL_RADIUS, scale: 1 };
  readonly blended = ['player'];
  private readonly shots = new Shots();
  private readonly particles = new Particles();
  private readonly eventTimes = new EventTimes<EventType>();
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
    private readonly stage: Stage,
    private readonly shop: Workshop,
    private readonly mirror: Mirror,
  ) {
    shop.finish();
    this.decals = new Decals(shop);
    this.balls = new Balls(shop, this.decals);
    this.pickups = new Pickups(shop, this.decals);
    this.athlete = new Athlete(shop, this.decals);
    this.scene = shop.scene.add(this.particles.group);
    this.camera = this.rig.camera;
  }

  update(frame: Frame<DodgeballState, Knob>): void {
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
    this.particles.update(time);
  }

  prepare(): void {
    this.shop.lighting.prepare(this.stage);
    this.mirror.prepare(this.stage, this.scene, this.rig);
  }

  react(event: DodgeballEvent, time: number): void {
    this.eventTimes.note(event.type, time, portAt(event));
    showEffect(event, time, this.particles, this.rig);
  }

  reset(): void {
    this.eventTimes.clear();
    this.particles.clear();
    this.athlete.reset();
    this.rig.reset();
  }
}
