import type { VNode } from 'preact';
import type { Host } from '../../app/host';
import { COMMANDS, ownCommands, type Slot } from '../../input/slots';
import { KeyHint, type ScreenProps } from '../widgets/parts';

/** A click leaves the focus where it was, so that Enter and Space keep their meaning. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** Like a tape deck's: the one that is lit shows what the run is doing. */
function RunButtons({ session }: ScreenProps): VNode {
  const { screen } = session;
  return (
    <div class="run-buttons">
      <button
        aria-pressed={screen === 'playing'}
        onClick={() => (screen === 'over' ? session.start() : session.resume())}
      >
        Start
      </button>
      <button
        aria-pressed={screen === 'paused'}
        disabled={screen === 'over'}
        onClick={() => (screen === 'paused' ? session.resume() : session.pause())}
      >
        Pause
      </button>
      <button onClick={() => session.start()}>Reset</button>
    </div>
  );
}

export function MuteButton({ host }: { host: Host }): VNode {
  const { muted } = host.save;
  return (
    <button aria-pressed={muted} onClick={() => host.toggleMute()}>
      <KeyHint host={host} inputs={host.bindings.of(COMMANDS.mute)} /> {muted ? 'Muted' : 'Mute'}
    </button>
  );
}

export function SoundHint({ host }: { host: Host }): VNode | null {
  if (!host.speaker.isBlocked || host.save.muted) return null;
  return (
    <p class="sound-hint">{host.device === 'touch' ? 'Tap' : 'Press a key or click'} for sound</p>
  );
}

export function Toolbar({ host, session }: ScreenProps): VNode {
  const { hasRunButtons } = session.loaded.game.controls;
  const camera = session.cameras.chosen;
  const keyFor = (slot?: Slot): VNode | undefined =>
    slot && <KeyHint host={host} inputs={host.bindings.of(slot)} />;
  return (
    <>
      <nav class="toolbar" aria-label="Game" onMouseDown={keepFocus}>
        {hasRunButtons && session.screen !== 'title' && (
          <RunButtons host={host} session={session} />
        )}
        {!hasRunButtons && session.screen === 'playing' && (
          <button onClick={() => session.pause()}>{keyFor(COMMANDS.pause)} Pause</button>
        )}
        {!hasRunButtons && host.isHeldInLab && (
          <button onClick={() => session.resume()}>{keyFor(COMMANDS.pause)} Resume</button>
        )}
        {camera && session.screen !== 'title' && (
          <button aria-label={`Camera: ${camera.title}`} onClick={() => session.cameras.next()}>
            {keyFor(ownCommands(session.loaded.game).camera)} Camera
          </button>
        )}
        <MuteButton host={host} />
        <button aria-pressed={host.isLabOpen} onClick={() => host.toggleLab()}>
          {keyFor(COMMANDS.tune)} Tune
        </button>
      </nav>
      <SoundHint host={host} />
    </>
  );
}
