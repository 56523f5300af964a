import type { VNode } from 'preact';
import { HOST_KEYS } from '../arcade/keys';
import type { ScreenProps } from './parts';

/** A click leaves the focus where it was, so that Enter and Space keep their meaning. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function Toolbar({ host, visit }: ScreenProps): VNode {
  const { muted } = host.save;
  const keyFor = (codes: readonly string[]): VNode => (
    <kbd aria-hidden="true">{host.keyLabel(codes.at(-1) ?? '')}</kbd>
  );
  return (
    <>
      <nav class="toolbar" aria-label="Game" onMouseDown={keepFocus}>
        {visit.screen === 'playing' && (
          <button onClick={() => visit.pause()}>{keyFor(HOST_KEYS.pause)} Pause</button>
        )}
        <button aria-pressed={muted} onClick={() => host.toggleMute()}>
          {keyFor(HOST_KEYS.mute)} {muted ? 'Muted' : 'Mute'}
        </button>
        <button aria-pressed={host.isTunerOpen} onClick={() => host.toggleTuner()}>
          {keyFor(HOST_KEYS.tune)} Tune
        </button>
      </nav>
      {host.speaker.isBlocked && !muted && <p class="sound-hint">Press a key or click for sound</p>}
    </>
  );
}
