import { signal } from '@preact/signals';
import type { Speaker } from '../../audio/speaker';
import { noise, tone, type Cue } from '../../audio/voices';
import { isTurnedAt } from '../../games/contract/controls';
import { delay } from '../../platform/pacing';
import type { CameraMove } from '../../render/camera/cinematic-camera';
import type { LoadedGame } from '../../session/game-loader';
import { messageOf } from '../../sim/checks';
import { Delivery, fileName } from '../delivery';
import { formatSize, SHAPES } from '../shapes';
import { movesOf, placeOnMove } from '../showcase-camera';
import { FreeCamera, type Pose } from '../view/free-camera';
import { CameraInput } from './camera-input';
import { capture } from './capture';

export const PHOTO_SHAPES = { window: { label: 'Window', aspect: null }, ...SHAPES };
export const PHOTO_SIZES = {
  hd: { label: 'HD', longSide: 1920 },
  '2k': { label: '2.5K', longSide: 2560 },
  '4k': { label: '4K', longSide: 3840 },
};

/** Two clicks, as a shutter opens and closes. */
const SHUTTER: Cue = {
  voices: [
    noise(4200, 0.035, 0.9),
    tone('triangle', 900, 0.02, 0.2, { glideTo: 300 }),
    noise(2300, 0.07, 0.9, { delay: 0.075 }),
    tone('triangle', 420, 0.05, 0.3, { delay: 0.075, glideTo: 130 }),
  ],
  pan: 0,
  level: 1,
};
/** Time for the press to show before the large picture holds the page up, in milliseconds. */
const SHUTTER_LAG = 50;
const SMALLER = 'This device’s graphics refused a larger one.';

/** A frozen moment, and the camera that moves about it. It never touches the run or its clock. */
export class PhotoSession {
  /** Where the camera starts from. */
  readonly angles: Readonly<Record<string, { label: string; move?: CameraMove }>>;
  readonly angle = signal('game');
  readonly shape = signal<keyof typeof PHOTO_SHAPES>('window');
  /** A phone may lose its graphics over 4K, so there the player must ask for it. */
  readonly size = signal<keyof typeof PHOTO_SIZES>(
    matchMedia('(pointer: coarse)').matches ? '2k' : '4k',
  );
  readonly isBarHidden = signal(false);
  readonly isTaking = signal(false);
  readonly photosTaken = signal(0);
  readonly needsDraw = signal(true);
  readonly delivery = new Delivery();
  readonly camera: FreeCamera;
  readonly input: CameraInput;
  /** Once the screen has gone, the view is no longer this session's to draw. */
  isShown = true;
  private readonly opening: { pose: Pose; aspect: number; isTurned: boolean };
  /** Until it is, the camera keeps to its angle's own framing for each shape. */
  private isMoved = false;

  constructor(
    private readonly loaded: LoadedGame,
    private readonly speaker: Pick<Speaker, 'play'>,
    private isTurned: boolean,
  ) {
    const { view, rules, showcase, renderer } = loaded;
    const moves = movesOf(showcase);
    const angles = moves.map((move, at) => [`move${at}`, { label: `Shot ${at + 1}`, move }]);
    this.angles = { game: { label: 'Game' }, ...Object.fromEntries(angles) };
    this.camera = new FreeCamera(view, rules.field, moves, renderer.aspect);
    this.opening = { pose: this.camera.pose, aspect: renderer.aspect, isTurned };
    this.input = new CameraInput(this.camera, () => this.noteMove());
  }

  noteMove(): void {
    this.isMoved = this.needsDraw.value = true;
    if (!this.isTaking.value && !this.delivery.waiting.value) this.delivery.say('');
  }

  /** Back to the chosen angle. */
  reset(): void {
    this.isMoved = false;
    this.needsDraw.value = true;
  }

  nextAngle(): void {
    const ids = Object.keys(this.angles);
    this.angle.value = ids[ids.indexOf(this.angle.value) + 1] ?? 'game';
    this.reset();
  }

  draw(): void {
    const { renderer, view } = this.loaded;
    if (!this.isMoved) this.goToAngle();
    this.update();
    renderer.draw(view);
    this.needsDraw.value = false;
  }

  async take(): Promise<void> {
    const { loaded, delivery } = this;
    const { renderer, view } = loaded;
    if (this.isTaking.value) return;
    this.isTaking.value = true;
    this.speaker.play(SHUTTER);
    this.photosTaken.value++;
    delivery.say('Taking the photo…');
    try {
      await delay(SHUTTER_LAG);
      if (!this.isShown) return;
      renderer.measure();
      if (!this.isMoved) this.goToAngle();
      const aspect = PHOTO_SHAPES[this.shape.value].aspect ?? renderer.aspect;
      const { longSide } = PHOTO_SIZES[this.size.value];
      const photo = await capture(renderer, view, { aspect, longSide }, () => this.update());
      const file = new File([photo.png], fileName(loaded, '.png'), { type: 'image/png' });
      const isSmaller = Math.max(photo.width, photo.height) < longSide;
      delivery.offer(file, formatSize(photo), isSmaller ? SMALLER : '');
      if (delivery.waiting.value) this.isBarHidden.value = false;
    } catch (error) {
      delivery.say(`The photo could not be taken. ${messageOf(error)}`);
      this.isBarHidden.value = false;
    } finally {
      this.isTaking.value = false;
      this.needsDraw.value = true;
    }
  }

  private update(): void {
    const { presenter, renderer } = this.loaded;
    presenter.update(0, true, this.isTurned, { isBare: true });
    this.camera.place(renderer.aspect);
  }

  private goToAngle(): void {
    const { camera, opening } = this;
    const { game, presenter, renderer, showcase, view } = this.loaded;
    const { aspect } = renderer;
    const move = this.angles[this.angle.value]?.move;
    if (!move && aspect === opening.aspect) {
      camera.goTo(opening.pose);
      this.isTurned = opening.isTurned;
      return;
    }
    this.isTurned = !move && isTurnedAt(game.controls, aspect);
    presenter.update(0, true, this.isTurned, { isBare: true });
    if (move) {
      const at = { progress: 0.5, focus: showcase.focus(presenter.run.state), time: 0, aspect };
      placeOnMove(renderer.cinematicCamera(view), move, at);
    }
    camera.goTo(camera.readPose(aspect));
  }
}
