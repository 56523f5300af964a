import type { Point } from '../sim/math';
import { nativeDevice } from './bindings';
import type { MenuCommand } from './commands';
import type { Devices } from './devices';
import { connectedPads, heldButtons, rumble, stickOf, type PadButton } from './pads';
import { isInMenu, type InputTarget } from './target';

const PAD = 'pad:';
const DISCONNECTED = 'A gamepad was disconnected.';
/** In menus the left stick is a D-pad, and a held direction repeats. Times are in seconds. */
const FLICK = 0.55;
const REPEAT = { after: 0.4, every: 0.11 };
const SCROLL_PIXELS_PER_SECOND = 900;
/** With no pad in sight, the browser is asked this seldom, because asking is slow. */
const SEARCH_SECONDS = 0.5;
/** A camera shake of this size rumbles at full strength. */
const HARDEST_SHAKE = 0.014;

type MenuButtons = Partial<Record<PadButton, MenuCommand>>;
/** They work the menus, whatever they do in play. */
const MENU_BUTTONS: MenuButtons = { PadA: 'confirm', PadB: 'back' };
const D_PAD: MenuButtons = { PadUp: 'up', PadDown: 'down', PadLeft: 'left', PadRight: 'right' };

interface Seat {
  /** Whose it is in a duel. */
  player: number;
  held: readonly PadButton[];
  stick: Point;
  /** The direction that is held in a menu, and the time until it repeats. */
  direction: MenuCommand | undefined;
  repeatsIn: number;
}

interface GamepadServices {
  notices: { add(message: string): void; dismiss(message: string): void };
  /** Nobody changes sides in mid-match because another pad has come or gone. */
  areSeatsFixed(): boolean;
  /** Pads send no events, so this stands in for them. `isPress` leaves out a stick's small moves. */
  onInput(isPress: boolean): void;
}

function directionOf({ held, stick: { x, y } }: Seat): MenuCommand | undefined {
  const pressed = held.map((button) => D_PAD[button]).find(Boolean);
  if (pressed || Math.hypot(x, y) < FLICK) return pressed;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'up' : 'down';
}

/** Every pad plays, except that in a duel the second is the second player's. */
export class Gamepads {
  /** By `Gamepad.index`. */
  private readonly seats = new Map<number, Seat>();
  private lastUsed = 0;
  private unreadFor = 0;

  constructor(
    private readonly devices: Devices,
    private readonly target: InputTarget,
    private readonly services: GamepadServices,
  ) {
    for (const type of ['gamepadconnected', 'gamepaddisconnected'])
      window.addEventListener(type, () => this.readAll(0));
  }

  /** Call before time moves on by `seconds`. Browsers send no events for buttons. */
  poll(seconds: number): void {
    this.unreadFor += seconds;
    if (this.seats.size > 0 || this.unreadFor > SEARCH_SECONDS) this.readAll(seconds);
  }

  /** `size` is that of the camera's shake. */
  shake(size: number): void {
    const { isDuel } = this;
    if (this.devices.current.value !== 'pad' && !isDuel) return;
    for (const pad of connectedPads())
      if (isDuel || pad.index === this.lastUsed) rumble(pad, Math.min(1, size / HARDEST_SHAKE));
  }

  private get isDuel(): boolean {
    return this.target.screen.session?.mode.versus !== undefined;
  }

  private get isPlaying(): boolean {
    return this.target.screen.inputMode === 'play';
  }

  private readAll(seconds: number): void {
    const pads = connectedPads();
    this.unreadFor = 0;
    for (const index of this.seats.keys())
      if (!pads.some((pad) => pad.index === index)) this.unseat(index);
    for (const [order, pad] of pads.entries()) {
      const seat = this.seats.get(pad.index) ?? this.seat(pad.index);
      if (!this.services.areSeatsFixed()) seat.player = Math.min(order, 1);
      this.read(pad, seat, this.isDuel ? seat.player : 0, seconds);
    }
    if (this.isPlaying) this.services.notices.dismiss(DISCONNECTED);
  }

  private seat(index: number): Seat {
    const player = Number([...this.seats.values()].some((other) => other.player === 0));
    const seat = { player, held: [], stick: { x: 0, y: 0 }, direction: undefined, repeatsIn: 0 };
    this.seats.set(index, seat);
    this.services.notices.dismiss(DISCONNECTED);
    return seat;
  }

  private unseat(index: number): void {
    const { input, current } = this.devices;
    this.seats.delete(index);
    input.release(`${PAD}${index}:`);
    if (this.isPlaying) this.services.notices.add(DISCONNECTED);
    this.target.screen.interrupt?.();
    if (this.seats.size === 0 && current.value === 'pad') current.value = nativeDevice();
  }

  private read(pad: Gamepad, seat: Seat, player: number, seconds: number): void {
    const { devices, target } = this;
    const source = `${PAD}${pad.index}:`;
    const time = Math.min(pad.timestamp || 0, performance.now());
    const held = heldButtons(pad);
    const stick = stickOf(pad, 0);
    const presses = held.filter((button) => !seat.held.includes(button));
    const hasMoved = stick.x !== seat.stick.x || stick.y !== seat.stick.y;
    const isPress = presses.length > 0 || (hasMoved && Math.hypot(stick.x, stick.y) > FLICK);
    if (isPress) this.takeUp(pad);
    if (isPress || hasMoved || held.length !== seat.held.length) this.services.onInput(isPress);
    if (hasMoved && player === 0 && this.isPlaying) target.screen.session?.yieldToPlayer();
    for (const button of seat.held)
      if (!held.includes(button)) devices.input.release(`${source}${button}.`, time);
    if (hasMoved) devices.input.tilt(`${source}stick`, stick, time, player);
    seat.held = held;
    seat.stick = stick;

    const wasInMenu = isInMenu(target.screen);
    let isRemapping = false;
    for (const button of presses) {
      if (devices.remapping.hear(button)) isRemapping = true;
      else this.press(button, `${source}${button}.`, player, time);
    }
    this.steerMenu(seat, seconds, wasInMenu && isInMenu(target.screen) && !isRemapping);
    const scrolled = -stickOf(pad, 1).y * SCROLL_PIXELS_PER_SECOND * seconds;
    if (wasInMenu && scrolled !== 0) target.scroll(scrolled);
  }

  private takeUp(pad: Gamepad): void {
    this.lastUsed = pad.index;
    this.devices.current.value = 'pad';
    this.target.screen.noteActivity?.();
  }

  private press(code: PadButton, source: string, player: number, time: number): void {
    const { devices, target } = this;
    const { screen } = target;
    if (screen.isLocked) return;
    const menuCommand = isInMenu(screen) && MENU_BUTTONS[code];
    if (menuCommand) return target.pressByPad(menuCommand);
    const bound = devices.bindings.commands(code, screen.controls?.game);
    if (target.press({ code, commands: [...bound, 'any'] })) return;
    if (code === 'PadStart' && isInMenu(screen)) return target.pressByPad('confirm');
    const control = devices
      .actionsOn(screen)
      .find((each) => each.pad.includes(code) && (each.player ?? 0) === player);
    if (!control) return;
    if (this.isPlaying && player === 0) screen.session?.yieldToPlayer();
    devices.input.change(source, control.action, true, time, player);
  }

  /** A direction that was already held in play does not move the menu that comes up under it. */
  private steerMenu(seat: Seat, seconds: number, isActive: boolean): void {
    const direction = directionOf(seat);
    const isNew = direction !== seat.direction;
    seat.direction = direction;
    seat.repeatsIn = !isActive ? Infinity : isNew ? REPEAT.after : seat.repeatsIn - seconds;
    if (!direction || !isActive || (!isNew && seat.repeatsIn > 0)) return;
    if (isNew) this.devices.remapping.isSteered = true;
    else seat.repeatsIn = REPEAT.every;
    this.target.pressByPad(direction);
  }
}
