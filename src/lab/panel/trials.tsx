import type { Controller, GUI } from 'lil-gui';
import type { VNode } from 'preact';
import { download } from '../../platform/files';
import { formatCount, formatTime } from '../../platform/format';
import { checkKnob } from '../../sim/checks';
import { isSameTuning, isTuned } from '../../sim/knobs';
import { LONGEST_TRIAL_SECONDS, TRIAL_BOT } from '../../sim/trial';
import type { Lab } from '../lab';
import { usedKnobs } from '../scale';
import { SWEEP_VALUES, TRIAL_SECONDS, type Batch, type TrialLog } from '../trial-log';
import { inModeOf } from './batches';
import { Distributions } from './distributions';
import { ignoreSecondClick } from '../../ui/widgets/second-click';
import { addButton, addIsland, addSlider, type Section } from './gui';
import { SweepCharts } from './sweep-charts';
import './trials.css';

const GAMES_EACH = {
  label: 'Each value',
  unit: 'games',
  min: 2,
  max: 200,
  step: 1,
  isLogarithmic: true,
  help: 'How many seeds the sweep plays at each value.',
};

/** `batch` is the latest of its kind. */
function Remarks({ lab: { session }, batch }: { lab: Lab; batch: Batch }): VNode {
  const { trials, knob, tuning } = batch;
  const { games, isRunning } = trials;
  const phase = trials.phase.value;
  const hasCutOff = trials.results.value.flat().some(({ outcome }) => !outcome);
  const now = { ...session.options.tuning, ...(knob && { [knob]: tuning[knob] ?? 0 }) };
  const isOutdated = !isSameTuning(tuning, now) || trials.plan.order.mode !== session.next.soloMode;
  const remarks = [
    phase === 'failed' && 'The trials could not be run. Check your connection and try again.',
    phase === 'cancelled' && 'Cancelled.',
    games > 0 && `${formatCount(games, 'game')} each, on the same seeds.`,
    games === 0 && isRunning && 'Playing the first games…',
    games === 0 && phase === 'done' && 'No game ended in time.',
    knob && 'The line is the median, and the band holds the middle half.',
    hasCutOff &&
      `A game is cut off at ${formatTime(LONGEST_TRIAL_SECONDS)}, neither won nor lost, with the score that it has.`,
    hasCutOff && knob && '△ marks the values where one was.',
    !knob && !isTuned(session.loaded.rules.knobs, tuning) && 'Both had the default tuning.',
    isOutdated && 'The tuning or the mode has changed since.',
  ];
  return (
    <p class={phase === 'failed' ? 'note bad' : 'note'}>{remarks.filter(Boolean).join(' ')}</p>
  );
}

function TrialResults({ lab }: { lab: Lab }): VNode {
  const plain = lab.trials.batches.value.filter(({ knob }) => knob === null);
  const batch = plain.at(-1);
  if (!batch) {
    return (
      <p class="note">
        The {TRIAL_BOT} bot plays this tuning and the default for {TRIAL_SECONDS} s, out of sight.
      </p>
    );
  }
  return (
    <>
      {batch.trials.isRunning && (
        <div key={batch.number} class="fuse" style={{ animationDuration: `${TRIAL_SECONDS}s` }} />
      )}
      <Distributions trials={batch.trials} earlier={inModeOf(batch, plain.slice(0, -1))} />
      <Remarks lab={lab} batch={batch} />
    </>
  );
}

function SweepResults({ lab }: { lab: Lab }): VNode {
  const { session, trials: log } = lab;
  const name = log.knob.value;
  const batch = log.batches.value.findLast(({ knob }) => knob === name);
  if (!batch) {
    return (
      <p class="note">
        The bot plays up to {SWEEP_VALUES} values from end to end of that knob, with the others as
        they are.
      </p>
    );
  }
  const { isRunning, results, jobCount } = batch.trials;
  const shown = log.batches.value.filter(({ knob }) => knob === name || knob === null);
  return (
    <>
      {isRunning && (
        <progress aria-label="Sweep" max={jobCount} value={results.value.flat().length} />
      )}
      <SweepCharts
        name={name}
        knob={checkKnob(session.loaded.rules.knobs, name)}
        present={session.options.tuning[name] ?? 0}
        batches={inModeOf(batch, shown)}
      />
      <Remarks lab={lab} batch={batch} />
    </>
  );
}

/** It also cancels. The results come under it, and are scrolled into view once they are drawn. */
function addStartButton(folder: GUI, log: TrialLog, start: () => void): Controller {
  const button = addButton(folder, '', () => {
    if (log.running) return log.cancel();
    start();
    requestAnimationFrame(() => button.domElement.scrollIntoView({ block: 'start' }));
  });
  return button;
}

export const trialsSection: Section = (gui, lab) => {
  const { session, trials: log } = lab;
  const folder = gui.addFolder('Trials').close();
  folder.domElement.classList.add('trials');
  if (session.loaded.stage?.isPractice)
    return addIsland(folder, <p class="note">There is no score here for a bot to play for.</p>);

  const plain = addStartButton(folder, log, () => log.startTrials());
  addIsland(folder, <TrialResults lab={lab} />);
  const choices = Object.fromEntries(
    usedKnobs(session.run).map(([name, { label }]) => [label, name]),
  );
  const knob = folder.add(log.knob, 'value', choices).name('Knob to sweep');
  const games = addSlider(folder, GAMES_EACH, {
    get: () => log.gamesEach.value,
    set: (count) => (log.gamesEach.value = count),
  });
  const sweep = addStartButton(folder, log, () => log.startSweep());
  addIsland(folder, <SweepResults lab={lab} />);
  const last = [
    addButton(folder, 'Trials as CSV', () => download(log.export())),
    addButton(folder, 'Clear', () => log.clear()),
  ];
  // Or a double click would start them and cancel them.
  for (const { domElement } of [plain, sweep])
    domElement.addEventListener('click', ignoreSecondClick, { capture: true });
  knob.domElement.classList.add('divided');
  for (const { domElement } of last) domElement.classList.add('half');
  return () => {
    const { running, batches } = log;
    const [isPlain, isSweep] = [running?.knob === null, Boolean(running?.knob)];
    plain.name(isPlain ? 'Cancel' : 'Run trials').disable(isSweep);
    sweep.name(isSweep ? 'Cancel' : 'Run sweep').disable(isPlain);
    for (const control of [knob, games]) control.disable(isSweep);
    for (const button of last) button.show(batches.value.length > 0);
  };
};
