import type { VNode } from 'preact';
import type { Host } from '../../app/host';
import { COMMANDS, ownCommands, type Slot } from '../../input/slots';
import { KeyHint, type ScreenProps } from '../widgets/parts';

/** A click leaves the focus where it was, so that Enter and Space keep their meaning. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** Like a tape deck's: the one that is lit shows what the run is doing. */
function RunButtons({ visit }: ScreenProps): VNode {
  const { screen } = visit;
  return (
    <div class="run-buttons">
      <button
        aria-pressed={screen === 'playing'}
        onClick={() => (screen === 'over' ? visit.start() : visit.resume())}
      >
        Start
      </button>
      <button
        aria-pressed={screen === 'paused'}
        disabled={screen === 'over'}
        onClick={() => (screen === 'paused' ? visit.resume() : visit.pause())}
      >
        Pause
      </button>
      <button onClick={() => visit.start()}>Reset</button>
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

export function Toolbar({ host, visit }: ScreenProps): VNode {
  const { hasRunButtons } = visit.machine.game.controls;
  const camera = visit.cameras.chosen;
  const keyFor = (slot?: Slot): VNode | undefined =>
    slot && <KeyHint host={host} inputs={host.bindings.of(slot)} />;
  return (
    <>
      <nav class="toolbar" aria-label="Game" onMouseDown={keepFocus}>
        {hasRunButtons && visit.screen !== 'title' && <RunButtons host={host} visit={visit} />}
        {!hasRunButtons && visit.screen === 'playing' && (
          <button onClick={() => visit.pause()}>{keyFor(COMMANDS.pause)} Pause</button>
        )}
        {!hasRunButtons && host.isHeldInLab && (
          <button onClick={() => visit.resume()}>{keyFor(COMMANDS.pause)} Resume</button>
        )}
        {camera && visit.screen !== 'title' && (
          <button aria-label={`Camera: ${camera.title}`} onClick={() => visit.cameras.next()}>
            {keyFor(ownCommands(visit.machine.game).camera)} Camera
          </button>
        )}
        <MuteButton host={host} />
        <button aria-pressed={host.isTunerOpen} onClick={() => host.toggleTuner()}>
          {keyFor(COMMANDS.tune)} Tune
        </button>
      </nav>
      <SoundHint host={host} />
    </>
  );
}
