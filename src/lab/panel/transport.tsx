import type { VNode } from 'preact';
import { COMMANDS, type Slot } from '../../input/slots';
import { formatPreciseTime, formatTime } from '../../platform/format';
import { TICKS_PER_SECOND } from '../../sim/time';
import { chime } from '../../audio/menu-sounds';
import type { GameSession } from '../../session/game-session';
import { scrubBy, shownRun, step } from '../../session/rewind';
import { useServices } from '../../ui/services';
import { useLive } from '../../ui/use-live';
import { Timeline } from './timeline';

/** In play the clock and the timeline move on once in this many ticks. */
const TICKS_A_REDRAW = 12;
/** In a square of 16. */
const ICONS = {
  rewind: 'M8 3v10L1 8zM15 3v10L8 8z',
  back: 'M3 3h2v10H3zM13 3v10L5 8z',
  play: 'M4 2v12l10-6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  step: 'M11 3h2v10h-2zM3 3v10l8-5z',
  now: 'M0 3v10l6-5zM6 3v10l6-5zM13 3h2v10h-2z',
};

interface ButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  keyLabel: string;
  isEnabled: boolean;
  press: () => void;
}

function Button({ icon, label, keyLabel, isEnabled, press }: ButtonProps): VNode {
  return (
    <button
      class={icon}
      aria-label={label}
      title={`${label} (${keyLabel})`}
      disabled={!isEnabled}
      onClick={press}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

export function Transport({ session }: { session: GameSession }): VNode {
  const { speaker, devices, navigator } = useServices();
  const { history, phase } = session;
  const [run, replay] = [shownRun(session), session.replay.value];
  useLive(() => history && Math.floor(run.ticks / TICKS_A_REDRAW));
  const canGoBack = history !== null && run.ticks > history.start;
  const scrub = (ticks: number): void => {
    scrubBy(session, ticks);
    chime(speaker);
  };
  const goOn = (): void => (phase === 'paused' ? session.resume() : session.start());
  const playLabel =
    phase !== 'paused' ? 'Start a run' : history?.isRewound ? 'Play on from here' : 'Play on';
  const key = devices.keyLabel;
  const keyOf = (slot: Slot): string =>
    devices.bindings.of(slot).keys.map(key).join(', ') || 'no key';
  return (
    <div class="transport">
      <Button
        icon="rewind"
        label="Back a second"
        keyLabel={keyOf(COMMANDS.backSecond)}
        isEnabled={canGoBack}
        press={() => scrub(-TICKS_PER_SECOND)}
      />
      <Button
        icon="back"
        label="Back a tick"
        keyLabel={keyOf(COMMANDS.backTick)}
        isEnabled={canGoBack}
        press={() => scrub(-1)}
      />
      {phase === 'playing' || replay ? (
        <Button
          icon="pause"
          label="Stop the clock"
          keyLabel={keyOf(COMMANDS.pause)}
          isEnabled
          press={() => (replay ? scrub(0) : session.pause())}
        />
      ) : (
        <Button icon="play" label={playLabel} keyLabel={key('Enter')} isEnabled press={goOn} />
      )}
      <Button
        icon="step"
        label="On a tick"
        keyLabel={keyOf(COMMANDS.step)}
        isEnabled={session.isInProgress}
        press={() => step(session)}
      />
      <Button
        icon="now"
        label="Back to now"
        keyLabel={key('Escape')}
        isEnabled={history?.isRewound ?? false}
        press={() => scrub(Infinity)}
      />
      {history ? (
        <>
          <Timeline session={session} history={history} now={run.ticks} />
          <p class="clock">
            {formatPreciseTime(run.seconds)}
            <small> / {formatTime(history.end / TICKS_PER_SECOND)}</small>
          </p>
          <button class="word" onClick={() => navigator.run('askToRestart')}>
            Restart
          </button>
          <button class="word" onClick={() => navigator.run('askToQuit')}>
            Quit
          </button>
        </>
      ) : (
        <p class="note timeline">Start a run, and you can rewind it here.</p>
      )}
    </div>
  );
}
