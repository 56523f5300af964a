import type { Control } from '../games/contract/controls';
import { controlsOf, type Game, type Mode } from '../games/contract/game';
import { isPadButton } from './pads';
import type { Save } from '../save/save';
import type { BoundCommand } from './commands';
import { actionSlot, COMMANDS, commandsIn, SLOTS, type Slot } from './slots';
import type { InputScreen } from './target';

export type Device = 'keys' | 'pad';
export type Inputs = Readonly<Record<Device, readonly string[]>>;

/** Pause takes the first of these that the player has given to nothing, rather than have no button. */
const SPARE_BUTTONS = ['PadStart', 'PadB', 'PadLS', 'PadRS'];

/** They always work the menus, so that no remapping can lock a player out. */
export const RESERVED_KEYS: readonly string[] = ['Escape', 'Enter', 'NumpadEnter', 'Tab'];

export function deviceOf(code: string): Device {
  return isPadButton(code) ? 'pad' : 'keys';
}

/** What the prompts are for until something has been used. */
export function nativeDevice(): 'touch' | 'keys' {
  return matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
}

/** Whether two slots would both act, if both had `code`. */
function wouldClash(slot: Slot, other: Slot, code: string): boolean {
  const { places, player = slot.player } = other;
  const sharesPlace =
    !places || !slot.places || places.some((place) => slot.places?.includes(place));
  const sharesDevice = deviceOf(code) === 'keys' || player === (slot.player ?? player);
  return other.id !== slot.id && sharesPlace && sharesDevice;
}

/** The player's keys and pad buttons: the defaults, and over them what the save holds. */
export class Bindings {
  constructor(private readonly save: Pick<Save, 'bindings' | 'setBindings'>) {}

  /** A pad has no Esc, so Pause always has a button. */
  of(slot: Slot): Inputs {
    const { keys, pad } = this.chosen(slot);
    if (this.chosen(COMMANDS.pause).pad.length > 0) return { keys, pad };
    const given = Object.values(this.save.bindings).flat();
    const spare = SPARE_BUTTONS.find((code) => !given.includes(code));
    if (slot.id === COMMANDS.pause.id) return { keys, pad: [spare ?? 'PadStart'] };
    return { keys, pad: pad.filter((code) => code !== spare) };
  }

  /** Those that a key or a button is bound to, in a game's mode or outside any. */
  commands(code: string, controls?: InputScreen['controls']): BoundCommand[] {
    const slots = [...Object.values(COMMANDS), ...(controls ? commandsIn(controls) : [])];
    return slots.filter((slot) => this.has(slot, code)).map(({ command }) => command);
  }

  has(slot: Slot, code: string): boolean {
    return this.of(slot)[deviceOf(code)].includes(code);
  }

  /** A mode's controls, as the player has them. */
  actions(game: Game, mode: Mode): Control[] {
    return controlsOf(game, mode).map((control) => ({
      ...control,
      ...this.of(actionSlot(game, mode, control)),
    }));
  }

  /** The other slots that have this code, and would act together with this one. */
  conflicts(slot: Slot, code: string): Slot[] {
    return SLOTS.filter((other) => wouldClash(slot, other, code) && this.has(other, code));
  }

  /** `code` takes the place of `replaced`, or is added. Whatever conflicts with it loses it. */
  bind(slot: Slot, code: string, replaced: string | null): void {
    const device = deviceOf(code);
    const own = this.of(slot)[device];
    const codes = replaced ? own.map((each) => (each === replaced ? code : each)) : [...own, code];
    for (const other of this.conflicts(slot, code)) this.unbind(other, code);
    this.save.setBindings({ [`${slot.id}.${device}`]: [...new Set(codes)] });
  }

  unbind(slot: Slot, code: string): void {
    const device = deviceOf(code);
    const codes = this.of(slot)[device].filter((each) => each !== code);
    this.save.setBindings({ [`${slot.id}.${device}`]: codes });
  }

  reset(): void {
    this.save.setBindings(
      Object.fromEntries(Object.keys(this.save.bindings).map((id) => [id, null])),
    );
  }

  private chosen(slot: Slot): Inputs {
    const { bindings } = this.save;
    // A slot that a release has added must not take a key that the player has given to something else.
    const isFree = (code: string): boolean =>
      !Object.entries(bindings).some(
        ([id, codes]) =>
          codes.includes(code) &&
          SLOTS.some(
            (other) => id === `${other.id}.${deviceOf(code)}` && wouldClash(slot, other, code),
          ),
      );
    const bound = (device: Device): readonly string[] =>
      bindings[`${slot.id}.${device}`]?.filter(
        (code) => deviceOf(code) === device && !RESERVED_KEYS.includes(code),
      ) ?? slot[device].filter(isFree);
    return { keys: bound('keys'), pad: bound('pad') };
  }
}
