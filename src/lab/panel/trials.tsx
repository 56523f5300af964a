import type { VNode } from 'preact';
import { TRIAL_SECONDS, type Trials } from '../trials';
import type { Lab } from '../lab';
import type { GameSession } from '../../session/game-session';
import { formatTime } from '../../platform/format';
import { isSameTuning, isTuned } from '../../sim/knobs';
import { LONGEST_TRIAL_SECONDS, TRIAL_BOT } from '../../sim/trial';
import { Distributions } from './distributions';
import { addButton, addIsland, type Section } from './gui';

function remarks({ options, loaded, next }: GameSession, trials: Trials): string[] {
  const {
    order,
    pairs: { value: pairs },
    phase: { value: phase },
  } = trials;
  const hasCutOff = pairs.some(({ tuned, usual }) => !tuned.outcome || !usual.outcome);
  const isOutdated = !isSameTuning(order.tuning, options.tuning) || order.mode !== next.soloMode;
  return [
    phase === 'failed' && 'The trials could not be run. Check your connection and try again.',
    phase === 'cancelled' && 'Cancelled.',
    pairs.length > 0 &&
      `${pairs.length} ${pairs.length === 1 ? 'game' : 'games'} each, on the same seeds.`,
    pairs.length === 0 && phase === 'running' && 'Playing the first games…',
    pairs.length === 0 && phase === 'done' && 'No game ended in time.',
    hasCutOff &&
      `A game is cut off at ${formatTime(LONGEST_TRIAL_SECONDS)}, neither won nor lost, with the score that it has.`,
    !isTuned(loaded.rules.knobs, order.tuning) && 'Both had the default tuning.',
    isOutdated && 'The tuning or the mode has changed since.',
  ].filter((remark) => remark !== false);
}

function TrialResults({ lab }: { lab: Lab }): VNode {
  const trials = lab.trials.value;
  if (!trials) {
    return (
      <p class="note">
        The {TRIAL_BOT} bot plays this tuning and the default for {TRIAL_SECONDS} s, out of sight.
      </p>
    );
  }
  return (
    <>
      {trials.phase.value === 'running' && (
        <div class="fuse" style={{ animationDuration: `${TRIAL_SECONDS}s` }} />
      )}
      <Distributions pairs={trials.pairs.value} />
      <p class={trials.phase.value === 'failed' ? 'note bad' : 'note'}>
        {remarks(lab.session, trials).join(' ')}
      </p>
    </>
  );
}

export const trialsSection: Section = (gui, lab) => {
  const folder = gui.addFolder('Trials').close();
  const isRunning = (): boolean => lab.trials.value?.phase.value === 'running';
  const button = addButton(folder, '', () =>
    isRunning() ? lab.trials.value?.cancel() : lab.startTrials(),
  );
  addIsland(folder, <TrialResults lab={lab} />);
  return () => void button.name(isRunning() ? 'Cancel' : 'Run trials');
};
