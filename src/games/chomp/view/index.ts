import { MathUtils, type Camera, type Scene } from 'three';
import type { Work } from '../../../platform/pacing';
import { Backdrop } from '../../../stage/backdrop';
import { CameraRig } from '../../../stage/camera-rig';
import { Mirror } from '../../../stage/mirror';
import { EventTimes, Moment } from '../../../stage/moment';
import { Particles } from '../../../stage/particles';
import type { Stage } from '../../../stage/stage';
import type { Frame, View } from '../../../stage/view';
import { HALF_HEIGHT, HALF_WIDTH, HERO_RADIUS } from '../rules/board';
import type { ChompEvent, EventType } from '../rules/events';
import { KNOBS, type Knob } from '../rules/knobs';
import { MINDS } from '../rules/levels';
import type { ChompState } from '../rules/state';
import { buildAbyss } from './abyss';
import { showEffect } from './effects';
import { Floor } from './floor';
import { buildFrame } from './frame';
import { Ghost } from './ghost';
import { Hero } from './hero';
import { Orb } from './orb';
import { Presence } from './presence';
import { buildScoreboard } from './scoreboard';
import { Shots } from './shots';
import { buildSign } from './sign';
import { Workshop } from './workshop';

/** The tilt at the greatest gravity, in radians, and how quickly the board swings, per second. */
const TILT = { most: 0.5, eagerness: 5 };

/** On a level board. On a tilted one, characters keep the same face to the camera. */
const LEAN = 0.5;

export class ChompView implements View<ChompState, ChompEvent, Knob> {
  readonly scene: Scene;
  readonly camera: Camera;
  readonly rig = new CameraRig(8, 220);
  readonly field = { x: -HALF_WIDTH, y: -HALF_HEIGHT, z: HERO_RADIUS, scale: 1 };
  readonly blended = ['hero', 'ghosts', 'orb'];
  private readonly shots = new Shots();
  private readonly mirror = new Mirror();
  private readonly particles = new Particles();
  private readonly eventTimes = new EventTimes<EventType>();
  private readonly backdrop: Backdrop;
  private readonly floor: Floor;
  private readonly hero: Hero;
  private readonly others: (Ghost | Orb)[];
  private tilt = 0;

  static *build(stage: Stage): Work<ChompView> {
    const shop = new Workshop(stage.quality);
    const presence = new Presence(shop);
    yield buildFrame(shop, presence);
    for (const build of [buildScoreboard, buildSign, buildAbyss]) yield build(shop);
    return new ChompView(stage, shop, presence);
  }

  private constructor(
    private readonly stage: Stage,
    private readonly shop: Workshop,
    private readonly presence: Presence,
  ) {
    shop.finish();
    this.floor = new Floor(shop, presence, this.mirror);
    this.hero = new Hero(shop, presence);
    this.others = [
      new Orb(shop, presence),
      ...MINDS.map((_, look) => new Ghost(shop, presence, look)),
    ];
    this.backdrop = new Backdrop(shop.abyss);
    this.scene = shop.scene.add(this.backdrop.mesh, this.particles.group);
    this.camera = this.rig.camera;
  }

  update(frame: Frame<ChompState, Knob>): void {
    const { shots, rig } = this;
    const { aspect } = this.stage;
    const { time, titleShare, tuning } = frame;
    const moment = new Moment(frame, this.eventTimes);
    this.shop.update(moment);
    const { elapsed } = this.shop;
    const steepness = Math.sqrt(tuning.gravity / KNOBS.gravity.max);
    const tilt = TILT.most * steepness;
    this.tilt = rig.isMotionReduced
      ? tilt
      : MathUtils.damp(this.tilt, tilt, TILT.eagerness, elapsed);
    this.shop.abyss.rotation.x = -this.tilt;
    this.shop.lean.value = LEAN + this.tilt;
    shots.update(aspect, rig.drift(time), this.tilt);
    rig.frame(shots.play, shots.title, titleShare, aspect, time);

    this.floor.draw(moment, elapsed);
    this.hero.draw(moment, elapsed);
    for (const piece of this.others) piece.draw(moment);
    this.presence.commit();
    this.particles.update(time);
  }

  prepare(): void {
    this.shop.lighting.prepare(this.stage);
    this.backdrop.prepare(this.stage, this.camera);
    this.mirror.prepare(this.stage, this.scene, this.rig);
  }

  react(event: ChompEvent, time: number): void {
    this.eventTimes.note(event.type, time, event.look ?? 0);
    if (event.type === 'respawn') this.hero.cutTrail();
    showEffect(event, time, this.particles, this.floor, this.rig);
  }

  reset(): void {
    this.eventTimes.clear();
    this.particles.clear();
    this.floor.reset();
    this.hero.cutTrail();
    this.rig.reset();
  }
}
