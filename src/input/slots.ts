// Everything that a key or a pad button can be bound to. The ids are stored, so they are permanent.
import { CATALOGUE } from '../games/catalogue';
import type { Control } from '../games/contract/controls';
import { controlsOf, type Game, type Mode } from '../games/contract/game';
import type { BoundCommand } from './commands';

export interface Slot {
  id: string;
  label: string;
  /** The heading that it stands under in the settings. */
  group: string;
  /** Two slots can share a key only if they act in no place together. Null is everywhere. */
  places: readonly (Mode | 'showcase')[] | null;
  /** Each player has a pad of their own. */
  player?: number;
  keys: readonly string[];
  pad: readonly string[];
}

export interface CommandSlot extends Slot {
  command: BoundCommand;
}

export const ARCADE_GROUP = 'Every game';

function everywhere(
  command: BoundCommand,
  label: string,
  key: string,
  ...pad: string[]
): CommandSlot {
  return {
    id: `arcade.${command}`,
    command,
    label,
    group: ARCADE_GROUP,
    places: null,
    keys: [key],
    pad,
  };
}

export const COMMANDS = {
  pause: everywhere('pause', 'Pause', 'KeyP', 'PadStart'),
  mute: everywhere('mute', 'Mute', 'KeyM'),
  tune: everywhere('tune', 'Tune the physics', 'KeyT', 'PadBack'),
  grab: everywhere('grab', 'Lab: grab a body', 'KeyG'),
  backSecond: everywhere('backSecond', 'Lab: back a second', 'BracketLeft'),
  onSecond: everywhere('onSecond', 'Lab: on a second', 'BracketRight'),
  backTick: everywhere('backTick', 'Lab: back a tick', 'Comma'),
  step: everywhere('step', 'Lab: step a tick', 'Period'),
  edit: everywhere('edit', 'Editor: play, or back to building', 'KeyB'),
  fullscreen: { ...everywhere('fullscreen', 'Showcase: fullscreen', 'KeyF'), places: ['showcase'] },
} satisfies Record<string, CommandSlot>;

export function actionSlot(game: Game, mode: Mode, control: Control): Slot {
  const { action, label, name = label, keys, pad, player = 0 } = control;
  const id = `${game.id}.${mode.twoPlayers ? `${mode.id}.${player}.` : ''}${action}`;
  const group = mode.twoPlayers ? `${game.title}: ${mode.title}` : game.title;
  const places = game.modes.filter((each) => controlsOf(game, each).includes(control));
  return { id, label: name, group, places, player, keys, pad };
}

/** Restart takes the first of these that no action has, in a game with a mode of short attempts. */
const RESTART_BUTTONS = ['PadRB', 'PadLB', 'PadX'];

function restartButtons({ controls }: Game): string[] {
  const taken = controls.actions.flatMap(({ pad }) => pad);
  return RESTART_BUTTONS.filter((button) => !taken.includes(button)).slice(0, 1);
}

/** The commands that only some games have. One is left out of a mode where an action has its key. */
export function ownCommands(
  game: Game,
): Partial<Record<'restart' | 'pause' | 'camera', CommandSlot>> {
  const { commandKeys: { restart, pause } = {}, cameras } = game.controls;
  const quickModes = game.modes.filter((mode) => mode.hasShortAttempts);
  const isQuick = quickModes.length > 0;
  const own = (
    command: BoundCommand,
    label: string,
    keys: readonly string[],
    pad: readonly string[] = [],
    modes: readonly Mode[] = game.modes,
  ): CommandSlot => {
    const hasKey = (control: Control): boolean => control.keys.some((key) => keys.includes(key));
    const places = modes.filter((mode) => !controlsOf(game, mode).some(hasKey));
    return { id: `${game.id}.${command}`, command, label, group: game.title, places, keys, pad };
  };
  const buttons = isQuick ? restartButtons(game) : [];
  return {
    ...(isQuick && { restart: own('restart', 'Restart', ['KeyR'], buttons, quickModes) }),
    ...(restart && { restart: own('restart', 'Restart', restart, buttons) }),
    ...(pause && { pause: own('pause', 'Pause', pause) }),
    ...(cameras && { camera: own('camera', 'Camera', ['KeyC'], ['PadY']) }),
  };
}

/** Those of a game's own commands that act in this mode. */
export function commandsIn({ game, mode }: { game: Game; mode: Mode }): CommandSlot[] {
  return Object.values(ownCommands(game)).filter(({ places }) => places?.includes(mode));
}

export const SLOTS: readonly Slot[] = [
  ...CATALOGUE.flatMap((game) => [
    ...game.controls.actions.map((control) => actionSlot(game, game.modes[0], control)),
    ...Object.values(ownCommands(game)),
    ...game.modes.flatMap(
      (mode) => mode.twoPlayers?.actions.map((control) => actionSlot(game, mode, control)) ?? [],
    ),
  ]),
  ...Object.values(COMMANDS),
];
