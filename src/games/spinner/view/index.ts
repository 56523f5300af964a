import { Vector3 } from 'three';
import type { Work } from '../../../platform/pacing';
import type { Point } from '../../../sim/math';
import { Backdrop } from '../../../render/effects/backdrop';
import { CameraRig } from '../../../render/camera/camera-rig';
import { GameView } from '../../../render/game-view';
import { Moment } from '../../../render/moment';
import type { Renderer } from '../../../render/renderer';
import type { Frame } from '../../../render/view';
import type { SpinnerEvent } from '../rules/events';
import type { Knob } from '../rules/knobs';
import type { SpinnerState } from '../rules/state';
import { HALF_SIDE, onField } from '../rules/tank';
import { drawAimLine } from './aim-line';
import { Air } from './air';
import { Bubbles } from './bubbles';
import { buildCreatures } from './creatures';
import { Effects } from './effects';
import { buildFrame } from './frame';
import { buildGlass } from './glass';
import { buildMachinery } from './machinery';
import { Marks } from './marks';
import { buildPlates } from './plates';
import { buildPorts, drawCountdown } from './ports';
import { buildReef } from './reef';
import { buildSea, SEA_RADIUS } from './sea';
import { Cameras } from './cameras';
import { buildTurret } from './turret';
import { SceneBuilder } from './scene-builder';

const PARTS = [
  buildSea,
  buildReef,
  buildCreatures,
  buildFrame,
  buildPlates,
  buildPorts,
  buildMachinery,
  buildTurret,
  buildGlass,
];

export class SpinnerView extends GameView<SpinnerState, SpinnerEvent, Knob> {
  readonly field = { x: -HALF_SIDE, y: -HALF_SIDE, z: 0, scale: 1 };
  readonly blended = ['blob'] as const;
  private readonly cameras = new Cameras();
  private readonly marks: Marks;
  private readonly bubbles: Bubbles;
  private readonly air: Air;
  private readonly effects: Effects;

  static *build(renderer: Renderer): Work<SpinnerView> {
    const builder = new SceneBuilder(renderer.quality);
    for (const build of PARTS) yield build(builder);
    return new SpinnerView(renderer, builder);
  }

  private constructor(
    renderer: Renderer,
    private readonly builder: SceneBuilder,
  ) {
    const rig = new CameraRig(4, 1.3 * SEA_RADIUS, new Vector3(0, 1, 0));
    super(renderer, builder, rig, { backdrop: new Backdrop(builder.distance, 34) });
    builder.finish();
    this.marks = new Marks(builder);
    this.bubbles = new Bubbles(builder, this.marks);
    this.air = new Air(builder);
    this.effects = new Effects(this.particles, this.air, this.rig);
  }

  protected updateScene(frame: Frame<SpinnerState, Knob>): void {
    const { cameras, marks, rig } = this;
    const { aspect } = this.renderer;
    const { time, titleShare } = frame;
    const moment = new Moment(frame, this.eventTimes);
    const title = cameras.title(aspect, rig.drift(time));
    rig.frame(cameras.play(aspect), title, titleShare, aspect, time);
    this.builder.update(moment);
    this.bubbles.draw(moment);
    drawCountdown(marks, moment);
    drawAimLine(marks, moment);
    marks.commit();
    this.air.update(moment);
  }

  react(event: SpinnerEvent, time: number): void {
    this.eventTimes.note(event.type, time);
    this.bubbles.react(event, time);
    this.effects.show(event, time);
  }

  override reset(): void {
    super.reset();
    this.air.clear();
    this.bubbles.reset();
  }

  fieldPoint(inPicture: Point): Point {
    const { aspect } = this.renderer;
    return onField(this.rig.groundPoint(this.cameras.play(aspect), aspect, inPicture));
  }
}
