// The bar at the foot of the watching screen.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COMMANDS } from '../input/slots';
import { useServices } from '../ui/services';
import { useLive } from '../ui/use-live';
import { KeyHint } from '../ui/widgets/keys';
import { keepFocus } from '../ui/widgets/menu';
import type { Playback } from './playback';
import { describeMismatch, type Replayed } from './replayed';
import { clockOf, ScrubBar } from './scrub-bar';

const ICONS = {
  Play: 'M7 4l13 8-13 8z',
  Pause: 'M6 4h4v16H6zM14 4h4v16h-4z',
  'Watch again': 'M12 1v3.5a8.5 8.5 0 1 1-8.5 8.5h3A5.5 5.5 0 1 0 12 7.5V11L6 6z',
};

export interface Actions {
  toggle(): void;
  stepSpeed(): void;
  takeOver(): void;
  /** Null if it has no terms to race on. */
  race: (() => void) | null;
}

function Warning({ replayed }: { replayed: Replayed }): VNode | null {
  const { isVerified, whyNotReplayed, track } = replayed;
  if (isVerified) return null;
  const shown = track.hasPieces
    ? 'The ring is its ghost.'
    : 'It has no ghost, which only files and kept runs hold.';
  return (
    <p class={whyNotReplayed ? 'warning' : 'warning doctored'} role="status">
      <strong>{whyNotReplayed ? 'Not replayed in full.' : 'This run does not check out.'}</strong>{' '}
      {whyNotReplayed ? `${whyNotReplayed} ${shown}` : describeMismatch(replayed)}
    </p>
  );
}

interface Props {
  playback: Playback;
  actions: Actions;
  children: ComponentChildren;
}

export function Transport({ playback, actions, children }: Props): VNode {
  const { bindings } = useServices().devices;
  const play = useRef<HTMLButtonElement>(null);
  const { clock, isAtEnd, canTakeOver } = useLive(() => ({
    clock: clockOf(playback.tick),
    isAtEnd: playback.isAtEnd,
    canTakeOver: playback.canTakeOver,
  }));
  // So that Space, Enter and a pad's A play and pause.
  const isInert = playback.isSharing.value;
  useLayoutEffect(
    () => void (isInert || play.current?.focus({ preventScroll: true, focusVisible: false })),
    [isInert],
  );
  const verb = isAtEnd ? 'Watch again' : playback.isPlaying.value ? 'Pause' : 'Play';
  const { value: speed } = playback.speed;
  return (
    <section class="player-bar" aria-label="Playback" inert={isInert} onMouseDown={keepFocus}>
      {children}
      <Warning replayed={playback.replayed} />
      <div class="player-controls toolbar">
        <button
          ref={play}
          class="play-pause"
          aria-label={verb}
          title={verb}
          onClick={actions.toggle}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={ICONS[verb]} />
          </svg>
        </button>
        <p class="elapsed">
          {clock} <span>/ {clockOf(playback.end)}</span>
        </p>
        <ScrubBar playback={playback} />
        <button
          class="speed"
          aria-label={`Speed: ${speed}×`}
          title="Speed"
          onClick={actions.stepSpeed}
        >
          {speed}×
        </button>
        {playback.replayed.player && (
          <button class="take-over" disabled={!canTakeOver} onClick={actions.takeOver}>
            <KeyHint inputs={bindings.of(COMMANDS.tune)} /> Take over
          </button>
        )}
        {actions.race && (
          <button class="race" onClick={actions.race}>
            <LetterHint letter="R" /> Race
          </button>
        )}
      </div>
    </section>
  );
}

/** For the keys that only this screen has. */
export function LetterHint({ letter }: { letter: string }): VNode | null {
  return <KeyHint inputs={{ keys: [`Key${letter}`], pad: [] }} />;
}
