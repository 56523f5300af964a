import type { Point } from '../sim/math';
import { nativeDevice } from './bindings';
import type { MenuCommand } from './commands';
import type { Devices } from './devices';
import { connectedPads, heldAxes, heldButtons, rumble, stickOf, type PadButton } from './pads';
import { isInMenu, type InputTarget } from './target';
import { strengthOf } from './vibration';

const PAD = 'pad:';
const DISCONNECTED = 'A gamepad was disconnected.';
/** In menus the left stick is a D-pad, and a held direction repeats. Times are in seconds. */
const FLICK = 0.55;
const REPEAT = { after: 0.4, every: 0.11 };
const SCROLL_PIXELS_PER_SECOND = 900;
/** With no pad in sight, the browser is asked this seldom, because asking is slow. */
const SEARCH_SECONDS = 0.5;

type MenuButtons = Partial<Record<PadButton, MenuCommand>>;
/** They work the menus, whatever they do in play. */
const MENU_BUTTONS: MenuButtons = { PadA: 'confirm', PadB: 'back' };
const D_PAD: MenuButtons = { PadUp: 'up', PadDown: 'down', PadLeft: 'left', PadRight: 'right' };

interface Seat {
  /** Whose it is in a duel. A pad is nobody's until it is used. */
  player: number | null;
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

function flickOf({ x, y }: Point): MenuCommand | undefined {
  if (Math.hypot(x, y) < FLICK) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'up' : 'down';
}

/** Every pad plays, except that in a duel the second to be used is the second player's. */
export class Gamepads {
  /** By `Gamepad.index`. Those that have been used are in the order of their first use. */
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

  /** Call before time moves on by `seconds`, which then count as stillness. Buttons send no events. */
  poll(seconds: number): void {
    this.unreadFor += seconds;
    if (this.seats.size > 0 || this.unreadFor > SEARCH_SECONDS) this.readAll(seconds);
    this.devices.presses.advance(seconds);
  }

  /** `size` is that of the camera's shake. */
  shake(size: number): void {
    const { isForTwo } = this;
    if (this.devices.current.value !== 'pad' && !isForTwo) return;
    for (const pad of connectedPads())
      if (isForTwo || pad.index === this.lastUsed) void rumble(pad, strengthOf(size));
  }

  private get isForTwo(): boolean {
    return this.target.screen.session?.mode.twoPlayers !== undefined;
  }

  private get isPlaying(): boolean {
    return this.target.screen.inputMode === 'play';
  }

  private readAll(seconds: number): void {
    const pads = connectedPads();
    this.unreadFor = 0;
    for (const index of this.seats.keys())
      if (!pads.some((pad) => pad.index === index)) this.unseat(index);
    if (!this.services.areSeatsFixed()) {
      const used = [...this.seats.values()].filter(({ player }) => player !== null);
      for (const [order, seat] of used.entries()) seat.player = Math.min(order, 1);
    }
    for (const pad of pads) this.read(pad, this.seats.get(pad.index) ?? this.seat(pad), seconds);
    if (this.isPlaying) this.services.notices.dismiss(DISCONNECTED);
  }

  private seat(pad: Gamepad): Seat {
    // An unknown device's axes may rest anywhere, so they count from their first move.
    const stick = pad.mapping === 'standard' ? { x: 0, y: 0 } : stickOf(pad, 0);
    const seat = {
      player: null,
      held: heldAxes(pad),
      stick,
      direction: flickOf(stick),
      repeatsIn: Infinity,
    };
    this.seats.set(pad.index, seat);
    this.services.notices.dismiss(DISCONNECTED);
    return seat;
  }

  private assign({ index }: Gamepad, seat: Seat): void {
    if (seat.player !== null) return;
    seat.player = Number([...this.seats.values()].some(({ player }) => player === 0));
    this.seats.delete(index);
    this.seats.set(index, seat);
  }

  private unseat(index: number): void {
    const { input, presses, current } = this.devices;
    const wasUsed = this.seats.get(index)?.player !== null;
    this.seats.delete(index);
    if (!wasUsed) return;
    presses.forget(`${PAD}${index}:`);
    input.release(`${PAD}${index}:`);
    if (this.isPlaying) this.services.notices.add(DISCONNECTED);
    this.target.screen.interrupt?.();
    if (this.seats.size === 0 && current.value === 'pad') current.value = nativeDevice();
  }

  private read(pad: Gamepad, seat: Seat, seconds: number): void {
    const { devices, target } = this;
    const source = `${PAD}${pad.index}:`;
    const time = Math.min(pad.timestamp || 0, performance.now());
    const held = heldButtons(pad);
    const stick = stickOf(pad, 0);
    const presses = held.filter((button) => !seat.held.includes(button));
    const hasMoved = stick.x !== seat.stick.x || stick.y !== seat.stick.y;
    const isPress = presses.length > 0 || (hasMoved && Math.hypot(stick.x, stick.y) > FLICK);
    if (isPress || hasMoved) this.assign(pad, seat);
    const player = (this.isForTwo && seat.player) || 0;
    if (isPress) this.takeUp(pad);
    if (isPress || hasMoved || held.length !== seat.held.length) this.services.onInput(isPress);
    if (hasMoved && player === 0 && this.isPlaying) target.screen.session?.yieldToPlayer();
    for (const button of seat.held.filter((each) => !held.includes(each))) {
      devices.input.release(`${source}${button}.`, time);
      devices.presses.end(`${source}${button}.`, performance.now());
    }
    if (hasMoved) devices.input.tilt(`${source}stick`, stick, time, player);
    const wasFlicked = flickOf(seat.stick);
    seat.held = held;
    seat.stick = stick;

    const wasInMenu = isInMenu(target.screen);
    const flick = flickOf(stick);
    let isAdmitted = !flick || flick === wasFlicked || devices.presses.flick(performance.now());
    for (const button of presses) {
      const isRemapped = devices.remapping?.hear(button);
      if (isRemapped || !this.press(button, `${source}${button}.`, player, time))
        isAdmitted = false;
    }
    this.steerMenu(seat, seconds, wasInMenu && isInMenu(target.screen) && isAdmitted);
    const scrolled = -stickOf(pad, 1).y * SCROLL_PIXELS_PER_SECOND * seconds;
    if (wasInMenu && scrolled !== 0) target.scroll(scrolled);
  }

  private takeUp(pad: Gamepad): void {
    this.lastUsed = pad.index;
    this.devices.current.value = 'pad';
    this.target.noteActivity();
    this.target.screen.notePress?.();
  }

  /** Returns whether the screen could have the press. */
  private press(code: PadButton, source: string, player: number, time: number): boolean {
    const { devices, target } = this;
    const { screen } = target;
    const kind = devices.kindOf(code, screen, MENU_BUTTONS[code] ?? D_PAD[code]);
    const isAdmitted = devices.presses.begin(source, kind, performance.now());
    if (isAdmitted && this.runCommand(code)) return true;
    const control = devices
      .actionsOn(screen)
      .find((each) => each.pad.includes(code) && (each.player ?? 0) === player);
    if (control && this.isPlaying && player === 0) screen.session?.yieldToPlayer();
    if (control) devices.input.hold(source, control, time);
    return isAdmitted;
  }

  /** Returns whether the button has one on this screen. */
  private runCommand(code: PadButton): boolean {
    const { devices, target } = this;
    const { screen } = target;
    const isMenu = isInMenu(screen);
    if (!(isMenu && MENU_BUTTONS[code])) {
      const bound = devices.bindings.commands(code, screen.controls);
      if (target.press({ code, commands: [...bound, 'any'] })) return true;
    }
    const command = isMenu && (code === 'PadStart' ? 'confirm' : MENU_BUTTONS[code]);
    if (command) target.pressByPad(command);
    return Boolean(command);
  }

  /** A direction that was already held in play does not move the menu that comes up under it. */
  private steerMenu(seat: Seat, seconds: number, isActive: boolean): void {
    const direction = seat.held.map((button) => D_PAD[button]).find(Boolean) ?? flickOf(seat.stick);
    const isNew = direction !== seat.direction;
    seat.direction = direction;
    seat.repeatsIn = !isActive ? Infinity : isNew ? REPEAT.after : seat.repeatsIn - seconds;
    if (!direction || !isActive || (!isNew && seat.repeatsIn > 0)) return;
    if (isNew) this.devices.remapping?.steer();
    else seat.repeatsIn = REPEAT.every;
    this.target.pressByPad(direction);
  }
}
