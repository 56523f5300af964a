import { GESTURES, holdButton, type Finger, type Gesture } from './gestures';
import type { Devices } from './devices';
import { PANEL, type InputTarget } from './target';

const NOT_THE_GAME = `a, button, ${PANEL}`;

/** The fingers that are playing. Each keeps its job until it lifts, wherever it wanders. */
export class TouchInput {
  private readonly down = new Map<number, { finger: Finger; gesture: Gesture }>();

  constructor(
    private readonly devices: Devices,
    private readonly inputTarget: InputTarget,
    private readonly canvas: HTMLCanvasElement,
  ) {
    window.addEventListener('pointerdown', (event) => this.land(event), { capture: true });
    window.addEventListener('pointermove', (event) => this.move(event));
    window.addEventListener('pointerup', (event) => this.lift(event));
    window.addEventListener('pointercancel', (event) => this.lift(event));
    window.addEventListener('contextmenu', (event) => this.down.size > 0 && event.preventDefault());
  }

  get fingers(): Finger[] {
    return [...this.down.values()].map(({ finger }) => finger);
  }

  liftAll(): void {
    for (const { source } of this.fingers) this.devices.input.release(source);
    this.down.clear();
  }

  private land(event: PointerEvent): void {
    const { input, current } = this.devices;
    const { target, pointerId, clientX: x, clientY: y, timeStamp: time } = event;
    const picture = this.canvas.getBoundingClientRect();
    current.value = event.pointerType === 'mouse' ? 'keys' : 'touch';
    const { session, inputMode } = this.inputTarget.screen;
    if (current.value !== 'touch' || inputMode !== 'play' || !session) return;
    if (!(target instanceof Element)) return;
    // Browsers make no click of a tap while another finger is down.
    if (!event.isPrimary) target.closest<HTMLElement>('.toolbar button')?.click();
    if (target.closest(NOT_THE_GAME)) return;
    // Or the browser would follow with a mouse's events.
    event.preventDefault();
    session.yieldToPlayer();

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
    const gesture = action
      ? holdButton(context, action, Number(player))
      : GESTURES[session.loaded.game.controls.touch.surface](context);
    this.down.set(pointerId, { finger, gesture });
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
