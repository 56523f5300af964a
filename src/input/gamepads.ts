import { connectedPads, heldButtons, rumble, stickOf, type PadButton } from './pads';
import type { Point } from '../sim/math';
import { nativeDevice } from './bindings';
import { boundCommand, labCommand } from '../ui/navigation/commands';
import type { Host } from '../app/host';
import { pressInMenu, scrollMenus } from '../ui/navigation/pad-menus';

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

interface Seat {
  /** Whose it is in a duel. */
  player: number;
  held: readonly PadButton[];
  stick: Point;
  /** The direction that is held in a menu, and the time until it repeats. */
  way: PadButton | null;
  repeatsIn: number;
}

function menuWay(held: readonly PadButton[], { x, y }: Point): PadButton | null {
  const pressed = held.find((button) => /Up|Down|Left|Right/.test(button));
  if (pressed || Math.hypot(x, y) < FLICK) return pressed ?? null;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'PadRight' : 'PadLeft';
  return y > 0 ? 'PadUp' : 'PadDown';
}

/** Every pad plays, except that in a duel the second is the second player's. */
export class Gamepads {
  /** By `Gamepad.index`. */
  private readonly seats = new Map<number, Seat>();
  private lastUsed = 0;
  private unreadFor = 0;

  constructor(private readonly host: Host) {
    for (const type of ['gamepadconnected', 'gamepaddisconnected'])
      window.addEventListener(type, () => this.readAll(0));
  }

  /** Call before time moves on by `seconds`. Browsers send no events for buttons. */
  poll(seconds: number): void {
    this.unreadFor += seconds;
    if (this.seats.size > 0 || this.unreadFor > SEARCH_SECONDS) this.readAll(seconds);
  }

  private readAll(seconds: number): void {
    const pads = connectedPads();
    this.unreadFor = 0;
    for (const index of this.seats.keys())
      if (!pads.some((pad) => pad.index === index)) this.unseat(index);
    const { router, notices } = this.host;
    for (const [order, pad] of pads.entries()) {
      const seat = this.seats.get(pad.index) ?? this.seat(pad.index);
      // Nobody changes sides in mid-match because another pad has come or gone.
      if (!/playing|paused/.test(router.liveSession?.screen ?? ''))
        seat.player = Math.min(order, 1);
      this.read(pad, seat, router.session?.mode.versus ? seat.player : 0, seconds);
    }
    if (router.screen === 'playing' && notices.messages.includes(DISCONNECTED))
      notices.dismiss(DISCONNECTED);
  }

  /** `size` is that of the camera's shake. */
  shake(size: number): void {
    const { device, preferences, router } = this.host;
    const isDuel = router.session?.mode.versus !== undefined;
    if (!preferences.rumble || (device !== 'pad' && !isDuel)) return;
    for (const pad of connectedPads())
      if (isDuel || pad.index === this.lastUsed) rumble(pad, Math.min(1, size / HARDEST_SHAKE));
  }

  private seat(index: number): Seat {
    const player = Number([...this.seats.values()].some((other) => other.player === 0));
    const seat = { player, held: [], stick: { x: 0, y: 0 }, way: null, repeatsIn: 0 };
    this.seats.set(index, seat);
    this.host.notices.dismiss(DISCONNECTED);
    return seat;
  }

  private unseat(index: number): void {
    const { input, router, notices } = this.host;
    this.seats.delete(index);
    input.release(`${PAD}${index}:`);
    if (router.screen === 'playing') notices.add(DISCONNECTED);
    router.interrupt();
    if (this.seats.size === 0 && this.host.device === 'pad') this.host.use(nativeDevice());
  }

  private read(pad: Gamepad, seat: Seat, player: number, seconds: number): void {
    const { host } = this;
    const source = `${PAD}${pad.index}:`;
    const time = Math.min(pad.timestamp || 0, performance.now());
    const held = heldButtons(pad);
    const stick = stickOf(pad, 0);
    const presses = held.filter((button) => !seat.held.includes(button));
    const hasMoved = stick.x !== seat.stick.x || stick.y !== seat.stick.y;
    if (presses.length > 0 || (hasMoved && Math.hypot(stick.x, stick.y) > FLICK)) this.wake(pad);
    if (hasMoved || held.length !== seat.held.length) host.redrawTimer.stir();
    if (hasMoved && player === 0 && host.router.screen === 'playing')
      host.router.session?.lab.yieldToPlayer();
    for (const button of seat.held)
      if (!held.includes(button)) host.input.release(`${source}${button}.`, time);
    if (hasMoved) host.input.tilt(`${source}stick`, stick, time, player);
    seat.held = held;
    seat.stick = stick;

    const wasInMenu = this.isInMenu;
    let isRemapping = false;
    for (const button of presses) {
      if (host.remapping.hear(button)) isRemapping = true;
      else this.press(button, `${source}${button}.`, player, time);
    }
    this.steerMenu(seat, seconds, wasInMenu && this.isInMenu && !isRemapping);
    if (wasInMenu) scrollMenus(-stickOf(pad, 1).y * SCROLL_PIXELS_PER_SECOND * seconds);
  }

  /** Just after a run, the thumbs are still playing it. */
  private get isInMenu(): boolean {
    const { screen, session, controlled } = this.host.router;
    const isCountingDown = screen === 'showcase' && controlled !== null;
    return screen !== 'playing' && !isCountingDown && !session?.hasJustEnded && !session?.isLocked;
  }

  private wake(pad: Gamepad): void {
    this.lastUsed = pad.index;
    this.host.use('pad');
    this.host.speaker.wake();
    this.host.router.noteActivity();
  }

  private press(button: PadButton, source: string, player: number, time: number): void {
    const { host } = this;
    const { session } = host.router;
    if (session?.isLocked) return;
    // A and B work the menus, whatever they do in play.
    const isForMenu = this.isInMenu && !session?.lab.replay && /^Pad[AB]$/.test(button);
    const command = isForMenu
      ? null
      : (labCommand(host, button) ?? boundCommand(host, button, null));
    if (command) return command();
    if (isForMenu || (button === 'PadStart' && this.isInMenu)) return pressInMenu(host, button);
    const control = host.actions.find(
      (each) => each.pad.includes(button) && (each.player ?? 0) === player,
    );
    if (!control) return;
    if (session?.screen === 'playing' && player === 0) session.lab.yieldToPlayer();
    host.input.change(source, control.action, true, time, player);
  }

  /** A direction that was already held in play does not move the menu that comes up under it. */
  private steerMenu(seat: Seat, seconds: number, isActive: boolean): void {
    const way = menuWay(seat.held, seat.stick);
    const isNew = way !== seat.way;
    seat.way = way;
    seat.repeatsIn = !isActive ? Infinity : isNew ? REPEAT.after : seat.repeatsIn;
    if (!way || !isActive) return;
    if (isNew) {
      this.host.remapping.isSteered = true;
      return pressInMenu(this.host, way);
    }
    seat.repeatsIn -= seconds;
    if (seat.repeatsIn > 0) return;
    seat.repeatsIn = REPEAT.every;
    pressInMenu(this.host, way);
  }
}
