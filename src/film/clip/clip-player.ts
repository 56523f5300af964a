import { isTurnedAt } from '../../games/contract/controls';
import type { CinematicCamera } from '../../render/camera/cinematic-camera';
import type { View } from '../../render/view';
import { FixedStepClock } from '../../session/fixed-step-clock';
import type { LoadedGame } from '../../session/game-loader';
import { clamp } from '../../sim/math';
import type { GameEvent } from '../../sim/rules';
import type { Run } from '../../sim/run';
import { movesOf, placeOnMove } from '../showcase-camera';
import { FRAME_SECONDS, FRAME_TICKS, runUpFrames, SHOWCASE_CAMERA, type Clip } from './clip';

/** Longer than a trail, a spark or an easing camera lasts. */
const RUN_UP_SECONDS = 2;
/** A clip cuts about this often, and the showcase takes `move` seconds over a whole move. */
const SHOT_SECONDS = { usual: 3.3, move: 5 };
/** The share of an upright picture's height that is left under the score. */
const UPRIGHT_ROOM = 0.88;

/** Plays a clip on a view. Its picture depends on nothing but the seconds that it is given. */
export class ClipPlayer {
  /** Since the clip's first frame. */
  seconds: number;
  onEvent: (event: GameEvent) => void = () => {};
  private readonly clock: FixedStepClock;
  private readonly cinematicCamera: CinematicCamera;

  /** It plays the run-up at once. */
  constructor(
    private readonly loaded: LoadedGame,
    private readonly view: View,
    readonly clip: Clip,
  ) {
    const runUp = runUpFrames(clip, RUN_UP_SECONDS);
    const playable = clip.footage.open(clip.start - runUp * FRAME_TICKS);
    const react = (event: GameEvent, lateBy: number): void => {
      view.react(event, this.time - lateBy);
      this.onEvent(event);
    };
    this.seconds = -runUp * FRAME_SECONDS;
    this.clock = new FixedStepClock(playable, null, react, view.blended);
    this.cinematicCamera = loaded.renderer.cinematicCamera(view);
    view.reset();
    for (let frame = 0; frame < runUp; frame++) {
      this.update();
      this.advance(FRAME_SECONDS);
    }
  }

  get run(): Run {
    return this.clock.run;
  }

  /** From 0 to 1. */
  get progress(): number {
    return clamp(this.seconds / (this.clip.frames * FRAME_SECONDS), 0, 1);
  }

  /** The picture's clock. */
  private get time(): number {
    return RUN_UP_SECONDS + this.seconds;
  }

  advance(seconds: number): void {
    this.seconds += seconds;
    this.clock.advance(seconds, Infinity);
  }

  draw(): void {
    this.update();
    this.loaded.renderer.draw(this.view);
  }

  private update(): void {
    const { view, time, run, clip } = this;
    const { game, renderer } = this.loaded;
    const { before, blend } = this.clock;
    const isCinematic = clip.camera === SHOWCASE_CAMERA;
    const top = view.rig.room.max;
    const usualTop = top.y;
    if (renderer.aspect < 1) top.y = UPRIGHT_ROOM;
    view.update({
      before,
      now: run.state,
      blend,
      tuning: run.tuning,
      time,
      titleShare: 0,
      camera: isCinematic ? undefined : clip.camera,
      isTurned: !isCinematic && isTurnedAt(game.controls, renderer.aspect),
      isBare: true,
    });
    top.y = usualTop;
    if (isCinematic) this.placeCamera();
  }

  /** The showcase's moves in turn, but always ending on its last, which shows the most. */
  private placeCamera(): void {
    const { showcase, renderer } = this.loaded;
    const moves = movesOf(showcase);
    const length = this.clip.frames * FRAME_SECONDS;
    const shots = clamp(Math.round(length / SHOT_SECONDS.usual), 1, moves.length);
    const place = this.progress * shots;
    const shot = Math.min(Math.floor(place), shots - 1);
    const move = moves.at(shot === shots - 1 ? -1 : shot);
    if (!move) return;
    placeOnMove(this.cinematicCamera, move, {
      progress: (place - shot) * Math.min(1, length / shots / SHOT_SECONDS.move),
      focus: showcase.focus(this.run.state),
      time: this.time,
      aspect: renderer.aspect,
    });
  }
}
