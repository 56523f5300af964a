// The trials and sweeps of one session. The latest few are kept, to be compared.
import { signal } from '@preact/signals';
import { toCsv } from '../platform/csv';
import type { TextFile } from '../platform/files';
import type { GameSession } from '../session/game-session';
import { checkKnob } from '../sim/checks';
import { itemAt } from '../sim/data';
import { changesIn, defaultTuning, type Tuning } from '../sim/knobs';
import { spreadOver } from './scale';
import { Trials, type Plan } from './trials';

export const TRIAL_SECONDS = 15;
/** A stage that is over in seconds would otherwise flood the page with results. */
const MOST_GAMES = 500;
export const SWEEP_VALUES = 9;
/** The charts have a colour for each. */
export const MOST_KEPT = 6;

export interface Batch {
  /** From 1, in the order of starting. */
  number: number;
  /** Says how its tuning differs from the default, but for the knob that is swept. */
  name: string;
  /** The knob that it sweeps. With null it plays the sliders' tuning, and then the default. */
  knob: string | null;
  tuning: Tuning;
  trials: Trials;
}

export class TrialLog {
  /** The oldest is first. */
  readonly batches = signal<readonly Batch[]>([]);
  /** What the next sweep does. The charts are of that knob. */
  readonly knob = signal('gravity');
  readonly gamesEach = signal(10);

  constructor(private readonly session: GameSession) {}

  get running(): Batch | undefined {
    return this.batches.value.find(({ trials }) => trials.isRunning);
  }

  startTrials(): void {
    const { options, loaded } = this.session;
    const tunings = [options.tuning, defaultTuning(loaded.rules.knobs)];
    this.start(null, { tunings, games: MOST_GAMES, seconds: TRIAL_SECONDS });
  }

  startSweep(): void {
    const { options, loaded } = this.session;
    const knob = this.knob.value;
    const values = spreadOver(checkKnob(loaded.rules.knobs, knob), SWEEP_VALUES);
    const tunings = values.map((value) => ({ ...options.tuning, [knob]: value }));
    this.start(knob, { tunings, games: this.gamesEach.value });
  }

  cancel(): void {
    this.running?.trials.cancel();
  }

  clear(): void {
    this.cancel();
    this.batches.value = [];
  }

  /** One row for each game of every batch that is kept. */
  export(): TextFile {
    const { game, rules } = this.session.loaded;
    const knobs = Object.keys(rules.knobs);
    const rows = this.batches.value.flatMap(({ number, knob, trials: { plan, results } }) =>
      results.value.flatMap((games, index) =>
        games.map(({ score, seconds, outcome }, seed) => [
          number,
          knob ?? '',
          plan.order.mode,
          seed + 1,
          score,
          Number(seconds.toFixed(4)),
          outcome ?? 'cut off',
          ...knobs.map((name) => itemAt(plan.tunings, index)[name] ?? ''),
        ]),
      ),
    );
    const header = ['batch', 'swept', 'mode', 'seed', 'score', 'seconds', 'outcome', ...knobs];
    return { fileName: `${game.id}-trials.csv`, text: toCsv(header, rows) };
  }

  private start(knob: string | null, plan: Omit<Plan, 'order'>): void {
    const { loaded, options, next } = this.session;
    const { tuning, loadout } = options;
    this.cancel();
    const earlier = this.batches.value.filter(({ trials }) => trials.results.value.flat()[0]);
    const order = {
      game: loaded.game.id,
      stageFile: loaded.stage?.file,
      mode: next.soloMode,
      loadout,
    };
    const batch = {
      number: (earlier.at(-1)?.number ?? 0) + 1,
      name: this.nameOf(tuning, knob),
      knob,
      tuning,
      trials: new Trials({ ...plan, order }),
    };
    this.batches.value = [...earlier, batch].slice(-MOST_KEPT);
  }

  private nameOf(tuning: Tuning, swept: string | null): string {
    const { next, run } = this.session;
    const { knobs } = run.rules;
    const changes = changesIn(knobs, tuning).filter(([name]) => name !== swept);
    if (changes.length === 0) return 'Default';
    const listed = changes.map(([name, value]) => `${knobs[name]?.label} ${value}`).join(', ');
    return next.presetName(tuning, run.labKit.presets) ?? listed;
  }
}
