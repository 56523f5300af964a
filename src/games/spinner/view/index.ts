import { MathUtils, Vector3 } from 'three';
import type { Work } from '../../../platform/pacing';
import type { Point } from '../../../sim/math';
import { TICK_SECONDS } from '../../../sim/time';
import { Backdrop } from '../../../render/effects/backdrop';
import { CameraRig } from '../../../render/camera/camera-rig';
import { GameView } from '../../../render/game-view';
import { Moment } from '../../../render/moment';
import type { Renderer } from '../../../render/renderer';
import type { Frame } from '../../../render/view';
import { isBigDrop } from '../chain';
import type { SpinnerEvent } from '../rules/events';
import type { Knob } from '../rules/knobs';
import type { PuzzleFile } from '../rules/puzzle/schema';
import type { SpinnerState } from '../rules/state';
import { HALF_SIDE, HUB, onField } from '../rules/tank';
import { drawAimLine } from './aim-line';
import { Air } from './air';
import { BubbleMesh } from './bubble-mesh';
import { Bubbles } from './bubbles';
import { buildCreatures } from './creatures';
import { Effects } from './effects';
import { buildFrame } from './frame';
import { buildFurniture } from './furniture';
import { buildGlass } from './glass';
import { buildHubs } from './hubs';
import { buildMachinery } from './machinery';
import { Marks } from './marks';
import { buildPlates } from './plates';
import { buildPorts, drawCountdown } from './ports';
import { PuzzleMarks } from './puzzle-marks';
import { buildReef } from './reef';
import { buildSea, SEA_RADIUS } from './sea';
import { Cameras } from './cameras';
import { buildTurret } from './turret';
import { SceneBuilder, secondsBehind } from './scene-builder';

const PARTS = [
  buildSea,
  buildReef,
  buildCreatures,
  buildFrame,
  buildPlates,
  buildPorts,
  buildHubs,
  buildMachinery,
  buildFurniture,
  buildTurret,
  buildGlass,
];
/** In the water's time: the close-up of a last shot comes with the slow motion, and goes after it. */
const CLOSE_UP_SECONDS = { coming: 0.14, going: 0.55 };

function closenessIn(frame: Frame<SpinnerState, Knob>): number {
  const slow = frame.now.puzzle?.slowMotion;
  if (!slow) return 0;
  const since = (tick: number): number =>
    (frame.now.tick - tick) * TICK_SECONDS - secondsBehind(frame);
  const { coming, going } = CLOSE_UP_SECONDS;
  return MathUtils.clamp(Math.min(since(slow.from) / coming, 1 - since(slow.until) / going), 0, 1);
}

export class SpinnerView extends GameView<SpinnerState, SpinnerEvent, Knob> {
  readonly field = { x: -HALF_SIDE, y: -HALF_SIDE, z: 0, scale: 1 };
  readonly blended = [];
  private readonly cameras: Cameras;
  private readonly marks: Marks;
  private readonly mesh: BubbleMesh;
  private readonly bubbles: Bubbles;
  private readonly puzzleMarks: PuzzleMarks | null;
  private readonly air: Air;
  private readonly effects: Effects;
  private lastShotAt = HUB;

  /** `puzzle` is null in Classic. */
  static *build(renderer: Renderer, puzzle: PuzzleFile | null): Work<SpinnerView> {
    const builder = new SceneBuilder(renderer.quality, puzzle);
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
    this.cameras = new Cameras(builder.puzzle !== null);
    this.marks = new Marks(builder);
    this.mesh = new BubbleMesh(builder);
    this.bubbles = new Bubbles(this.mesh, this.marks);
    this.puzzleMarks =
      builder.puzzle && new PuzzleMarks(builder.puzzle, builder.mode, this.marks, this.bubbles);
    this.air = new Air(builder);
    this.effects = new Effects(this.particles, this.air, this.rig);
  }

  /** Slow motion holds the view's clock back too, so that pops and sparks slow with the water. */
  override update(frame: Frame<SpinnerState, Knob>): void {
    const { now, blend, time } = frame;
    const lost = (now.puzzle?.heldTicks ?? 0) * TICK_SECONDS;
    const between = secondsBehind(frame) - (1 - blend) * TICK_SECONDS;
    super.update(lost > 0 ? { ...frame, time: time - lost - between } : frame);
  }

  protected updateScene(frame: Frame<SpinnerState, Knob>): void {
    const { marks, builder } = this;
    const moment = new Moment(frame, this.eventTimes);
    this.placeCamera(frame);
    builder.update(moment);
    this.mesh.clear();
    this.bubbles.draw(moment);
    if (this.puzzleMarks) this.puzzleMarks.draw(moment);
    else drawCountdown(marks, moment);
    drawAimLine(marks, moment, builder.mode);
    marks.commit();
    this.air.update(moment);
  }

  override prepare(): void {
    this.mesh.commit(this.camera);
    super.prepare();
  }

  react(event: SpinnerEvent, pictureTime: number): void {
    const time = pictureTime - event.heldTicks * TICK_SECONDS;
    this.eventTimes.note(event.type, time, event.index);
    // Classic pays no bonus for one, and shows it all the same.
    if (isBigDrop(event)) this.eventTimes.note('bigDrop', time);
    if (event.type === 'lastShot') this.lastShotAt = event;
    if (event.type === 'undo') this.particles.clear();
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

  private placeCamera(frame: Frame<SpinnerState, Knob>): void {
    const { time, titleShare } = frame;
    const { cameras, rig } = this;
    const { aspect } = this.renderer;
    const play = cameras.play(aspect);
    const closeness = titleShare > 0 || rig.isMotionReduced ? 0 : closenessIn(frame);
    if (closeness > 0)
      rig.frame(play, cameras.closeUp(aspect, this.lastShotAt), closeness, aspect, time);
    else rig.frame(play, cameras.title(aspect, rig.drift(time)), titleShare, aspect, time);
  }
}
