import { touchOf } from '../games/contract/game';
import type { Run } from '../sim/run';
import type { Clicks } from './clicks';
import { GESTURES, holdButton, type Finger, type Gesture } from './gestures';
import type { Devices } from './devices';
import { PANEL, type InputTarget } from './target';
import { Vibration } from './vibration';

const NOT_THE_GAME = `a, button, ${PANEL}`;

/** The fingers that are playing. Each keeps its job until it lifts, wherever it wanders. */
export class TouchInput {
  private readonly down = new Map<number, { finger: Finger; gesture: Gesture }>();
  private readonly vibration = new Vibration();
  /** The run that a real finger last played. */
  private played: WeakRef<Run> | undefined;

  constructor(
    private readonly devices: Devices,
    private readonly inputTarget: InputTarget,
    private readonly canvas: HTMLCanvasElement,
    private readonly clicks: Clicks,
  ) {
    const capture = { capture: true };
    window.addEventListener('pointerdown', (event) => this.land(event), capture);
    window.addEventListener('pointermove', (event) => this.move(event));
    window.addEventListener('pointerup', (event) => this.lift(event), capture);
    window.addEventListener('pointercancel', (event) => this.lift(event));
    window.addEventListener('contextmenu', (event) => this.down.size > 0 && event.preventDefault());
    // iOS would show its magnifier for a tap and hold.
    window.addEventListener(
      'touchstart',
      (event) => event.cancelable && this.isOnGame(event.target) && event.preventDefault(),
      { passive: false },
    );
    matchMedia('(orientation: portrait)').addEventListener('change', () => this.onRotation());
  }

  get fingers(): Finger[] {
    return [...this.down.values()].map(({ finger }) => finger);
  }

  liftAll(): void {
    for (const { source } of this.fingers) this.devices.input.release(source);
    this.down.clear();
  }

  /** `size` is that of the camera's shake. */
  shake(size: number): void {
    if (this.devices.current.value === 'touch') this.vibration.shake(size);
  }

  /** Nobody can play while they turn their phone, and every control has moved from under the fingers. */
  private onRotation(): void {
    const { screen } = this.inputTarget;
    const run = screen.session?.run;
    this.liftAll();
    if (run && run === this.played?.deref() && !run.skill) screen.interrupt?.();
  }

  private isOnGame(target: EventTarget | null): target is Element {
    const { inputMode, isCountingDown = false } = this.inputTarget.screen;
    const isPlaying = inputMode === 'play' || isCountingDown;
    return isPlaying && target instanceof Element && !target.closest(NOT_THE_GAME);
  }

  private land(event: PointerEvent): void {
    const { input, current } = this.devices;
    const { target, pointerId, clientX: x, clientY: y, timeStamp: time } = event;
    const picture = this.canvas.getBoundingClientRect();
    current.value = event.pointerType === 'mouse' ? 'keys' : 'touch';
    const { session } = this.inputTarget.screen;
    if (current.value !== 'touch' || !session || !this.isOnGame(target)) return;
    // Or the browser would follow with a mouse's events.
    event.preventDefault();
    session.yieldToPlayer();
    if (event.isTrusted) this.played = new WeakRef(session.run);

    const pad = target.closest('.touch-pad')?.getBoundingClientRect();
    const source = `touch:${pointerId}.`;
    const finger = { source, anchor: { x, y }, at: { x, y }, isOnPicture: !pad };
    const context = {
      session,
      input,
      finger,
      others: this.fingers,
      time,
      picture,
      pad: pad ?? picture,
    };
    const { action, player } = target.closest<HTMLElement>('[data-action]')?.dataset ?? {};
    const isRefused = this.clicks.isRefused(event);
    if (action && isRefused) return;
    const gesture = action
      ? holdButton(context, action, Number(player))
      : GESTURES[touchOf(session.loaded.game, session.mode).surface](context);
    // The second half of a double tap on Play may steer, but fires no shot.
    this.down.set(pointerId, { finger, gesture: isRefused ? { move: gesture.move } : gesture });
  }

  private move({ pointerId, clientX: x, clientY: y, timeStamp }: PointerEvent): void {
    const touch = this.down.get(pointerId);
    if (!touch) return;
    touch.finger.at = { x, y };
    touch.gesture.move?.(timeStamp);
  }

  private lift({ type, pointerId, timeStamp }: PointerEvent): void {
    const touch = this.down.get(pointerId);
    if (!touch) return;
    if (type === 'pointerup') touch.gesture.lift?.(timeStamp);
    this.devices.input.release(touch.finger.source, timeStamp);
    this.down.delete(pointerId);
  }
}
