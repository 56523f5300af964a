import { MathUtils } from 'three';
import type { Work } from '../../../platform/pacing';
import { Backdrop } from '../../../render/effects/backdrop';
import { CameraRig } from '../../../render/camera/camera-rig';
import { GameView } from '../../../render/game-view';
import { Mirror } from '../../../render/effects/mirror';
import { Moment } from '../../../render/moment';
import type { Renderer } from '../../../render/renderer';
import type { Frame } from '../../../render/view';
import { HALF_HEIGHT, HALF_WIDTH, HERO_RADIUS } from '../rules/board';
import type { ChompEvent } from '../rules/events';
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
import { PieceEffects } from './piece-effects';
import { buildScoreboard } from './scoreboard';
import { Cameras } from './cameras';
import { buildSign } from './sign';
import { SceneBuilder } from './scene-builder';

/** The tilt at the greatest gravity, in radians, and how quickly the board swings, per second. */
const TILT = { most: 0.5, rate: 5 };

/** On a level board. On a tilted one, characters keep the same face to the camera. */
const LEAN = 0.5;
const TURNED_LEAN = 0.75;

export class ChompView extends GameView<ChompState, ChompEvent, Knob> {
  readonly field = { x: -HALF_WIDTH, y: -HALF_HEIGHT, z: HERO_RADIUS, scale: 1 };
  readonly blended = ['hero', 'ghosts', 'orb'] as const;
  private readonly cameras = new Cameras();
  private readonly floor: Floor;
  private readonly hero: Hero;
  private readonly others: (Ghost | Orb)[];
  private tilt = 0;

  static *build(renderer: Renderer): Work<ChompView> {
    const builder = new SceneBuilder(renderer.quality);
    const pieceEffects = new PieceEffects(builder);
    yield buildFrame(builder, pieceEffects);
    for (const build of [buildScoreboard, buildSign, buildAbyss]) yield build(builder);
    return new ChompView(renderer, builder, pieceEffects);
  }

  private constructor(
    renderer: Renderer,
    private readonly builder: SceneBuilder,
    private readonly pieceEffects: PieceEffects,
  ) {
    const mirror = new Mirror();
    super(renderer, builder, new CameraRig(8, 220), {
      backdrop: new Backdrop(builder.abyss, 34),
      mirror,
    });
    builder.finish();
    this.floor = new Floor(builder, pieceEffects, mirror);
    this.hero = new Hero(builder, pieceEffects);
    this.others = [
      new Orb(builder, pieceEffects),
      ...MINDS.map((_, look) => new Ghost(builder, pieceEffects, look)),
    ];
  }

  protected updateScene(frame: Frame<ChompState, Knob>): void {
    const { cameras, rig } = this;
    const { aspect } = this.renderer;
    const { time, titleShare, tuning } = frame;
    const moment = new Moment(frame, this.eventTimes);
    const turn = (this.builder.turned.value = rig.turnAt(frame));
    this.builder.update(moment);
    const { elapsed } = this.builder;
    const steepness = Math.sqrt(tuning.gravity / KNOBS.gravity.max);
    const tilt = TILT.most * steepness;
    this.tilt = rig.isMotionReduced ? tilt : MathUtils.damp(this.tilt, tilt, TILT.rate, elapsed);
    this.builder.abyss.rotation.x = -this.tilt;
    this.builder.lean.value = MathUtils.lerp(LEAN + this.tilt, TURNED_LEAN, turn);
    cameras.update(aspect, rig.drift(time), this.tilt);
    rig.frame(
      frame.isTurned ? cameras.turned : cameras.play,
      cameras.title,
      titleShare,
      aspect,
      time,
    );

    this.floor.draw(moment, elapsed);
    this.hero.draw(moment, elapsed);
    for (const piece of this.others) piece.draw(moment);
    this.pieceEffects.commit();
  }

  react(event: ChompEvent, time: number): void {
    this.eventTimes.note(event.type, time, event.look ?? 0);
    if (event.type === 'respawn') this.hero.cutTrail();
    showEffect(event, time, this.particles, this.floor, this.rig);
  }

  override reset(): void {
    super.reset();
    this.floor.wave.reset();
    this.hero.cutTrail();
  }
}
