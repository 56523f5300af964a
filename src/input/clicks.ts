// Which presses of the mouse and of fingers become clicks. It drops those that `Presses` refuses, and
// makes the click that browsers leave out while a second finger is down.
import type { Devices } from './devices';
import { PANEL, type InputTarget } from './target';

const CONTROL = 'a, button, label, summary, input, select';
/** In CSS pixels: a finger that goes further is dragging. */
const TAP_SLACK = 16;
/** In milliseconds: the longest that a tap lasts, and that the browser takes to make its click. */
const TAP_TIME = 500;

interface Touch {
  landing: PointerEvent;
  target: Element;
  screenName: string;
  isRefused: boolean;
  hadCompany: boolean;
}

/** Make it before any other listener to the mouse or to fingers. */
export class Clicks {
  private readonly touches = new Map<number, Touch>();
  /** Fingers send a mouse's events too. */
  private isMouse = true;
  private isMouseRefused = false;
  /** Until then, what the browser makes of the last release is dropped. */
  private mutedUntil = -Infinity;

  constructor(
    private readonly devices: Devices,
    private readonly target: InputTarget,
  ) {
    const capture = { capture: true };
    window.addEventListener('pointerdown', (event) => this.land(event), capture);
    window.addEventListener('mousedown', (event) => this.onMouseDown(event), capture);
    window.addEventListener('pointerup', (event) => this.lift(event), capture);
    window.addEventListener('pointercancel', (event) => this.touches.delete(event.pointerId));
    window.addEventListener(
      'contextmenu',
      (event) => this.isMouse && this.isMouseRefused && drop(event),
      capture,
    );
    // A key's click has no `detail`.
    window.addEventListener('click', (event) => event.detail > 0 && this.mute(event), capture);
  }

  isRefused({ pointerId }: PointerEvent): boolean {
    return this.touches.get(pointerId)?.isRefused ?? false;
  }

  private admits(event: MouseEvent, target: Element, couldPlay: boolean): boolean {
    return this.devices.presses.tap({
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      control: target.closest(CONTROL),
      couldPlay: couldPlay && !target.closest(PANEL),
      isDouble: this.isMouse ? event.detail > 1 : undefined,
    });
  }

  private land(event: PointerEvent): void {
    const { target, isPrimary } = event;
    const { name, session } = this.target.screen;
    this.isMouse = event.pointerType === 'mouse';
    this.mutedUntil = -Infinity;
    if (this.isMouse || !(target instanceof Element)) return;
    if (isPrimary) this.touches.clear();
    for (const other of this.touches.values()) other.hadCompany = true;
    this.touches.set(event.pointerId, {
      landing: event,
      target,
      screenName: name,
      isRefused: !this.admits(event, target, session !== undefined),
      hadCompany: false,
    });
  }

  /** Only this event has the count of clicks. */
  private onMouseDown(event: MouseEvent): void {
    if (!this.isMouse) return this.mute(event);
    const couldPlay = Boolean(this.target.screen.session?.loaded.game.controls.pointer);
    this.isMouseRefused =
      event.target instanceof Element && !this.admits(event, event.target, couldPlay);
    if (this.isMouseRefused) drop(event);
  }

  private lift(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return this.isMouseRefused ? this.refuse(event) : undefined;
    const touch = this.touches.get(event.pointerId);
    if (!touch) return;
    this.touches.delete(event.pointerId);
    if (touch.isRefused || touch.screenName !== this.target.screen.name) return this.refuse(event);
    if (!isTapAmongFingers(touch, event)) return;
    // Safari may make a click after all.
    this.mutedUntil = event.timeStamp + TAP_TIME;
    click(touch.target);
  }

  private refuse(release: PointerEvent): void {
    this.mutedUntil = release.timeStamp + TAP_TIME;
    // The hall's picture acts on a release.
    release.stopPropagation();
  }

  private mute(event: MouseEvent): void {
    if (event.isTrusted && event.timeStamp < this.mutedUntil) drop(event);
  }
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A finger that was there first, and stayed long, was resting. */
function isTapAmongFingers({ landing, hadCompany }: Touch, release: PointerEvent): boolean {
  const travel = Math.hypot(release.clientX - landing.clientX, release.clientY - landing.clientY);
  const isBrief = release.timeStamp - landing.timeStamp < TAP_TIME;
  return travel <= TAP_SLACK && (hadCompany ? isBrief : !landing.isPrimary);
}

function click(target: Element): void {
  if (!target.isConnected || target.closest(':disabled')) return;
  target.closest<HTMLElement>('input, select')?.focus();
  target.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
}
