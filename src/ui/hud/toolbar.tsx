import type { VNode } from 'preact';
import type { Commands } from '../../input/commands';
import { COMMANDS, ownCommands, type Slot } from '../../input/slots';
import type { GameSession } from '../../session/game-session';
import { useServices } from '../services';
import { KeyHint } from '../widgets/keys';
import { keepFocus } from '../widgets/menu';

interface ButtonProps {
  /** Its key is shown before the label. */
  slot: Slot;
  label: string;
  press: () => void;
  class?: string;
  'aria-label'?: string;
  'aria-pressed'?: boolean;
}

export function ToolbarButton({ slot, label, press, ...attributes }: ButtonProps): VNode {
  const { bindings } = useServices().devices;
  return (
    <button {...attributes} onClick={press}>
      <KeyHint inputs={bindings.of(slot)} /> {label}
    </button>
  );
}

export function MuteButton(): VNode {
  const { save, settings } = useServices();
  return (
    <ToolbarButton
      slot={COMMANDS.mute}
      label={save.muted ? 'Muted' : 'Mute'}
      aria-pressed={save.muted}
      press={() => settings.toggleMute()}
    />
  );
}

export function SoundHint(): VNode | null {
  const { speaker, save, devices } = useServices();
  if (!speaker.isBlocked || save.muted) return null;
  const device = devices.current.value;
  const gesture = device === 'touch' ? 'Tap' : 'Press a key or click';
  return (
    <p class="sound-hint" data-device={device}>
      {gesture} <span>for sound</span>
    </p>
  );
}

interface ToolbarProps {
  session: GameSession;
  /** The screen's. A button does what its key does. */
  commands: Commands;
  button: VNode | undefined;
  /** Without the game's own buttons. */
  isPlain?: boolean;
}

export function Toolbar({ session, commands, button, isPlain }: ToolbarProps): VNode {
  const { isLabOpen } = useServices();
  const { game, presentation } = session.loaded;
  const [camera, slot] = [session.cameras.chosen, ownCommands(game).camera];
  const ownButtons = !isPlain && presentation.widgets?.toolbar;
  return (
    <nav class="toolbar" aria-label="Game" onMouseDown={keepFocus}>
      {ownButtons ? ownButtons(session) : button}
      {commands.edit && (
        <ToolbarButton slot={COMMANDS.edit} label="Build" data-kept press={commands.edit} />
      )}
      {camera && slot && commands.camera && (
        <ToolbarButton
          slot={slot}
          label="Camera"
          aria-label={`Camera: ${camera.title}`}
          press={commands.camera}
        />
      )}
      {commands.photo && (
        <button class="photo-button" onClick={commands.photo}>
          Photo
        </button>
      )}
      <MuteButton />
      {commands.tune && (
        <ToolbarButton
          slot={COMMANDS.tune}
          label="Tune"
          data-kept={session.loaded.stage?.isPractice || undefined}
          aria-pressed={isLabOpen.value}
          press={commands.tune}
        />
      )}
      {!commands.edit && <SoundHint />}
    </nav>
  );
}
