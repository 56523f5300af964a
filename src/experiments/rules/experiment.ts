// An experiment with its game's rules: the frozen moment, and the knobs that are freed.
import { checkMode, checkStage, stagesIn } from '../../games/catalogue';
import type { Stage } from '../../games/contract/stages';
import {
  checkChoice,
  checkKnob,
  checkKnobValue,
  checkNumber,
  checkTuning,
  messageOf,
} from '../../sim/checks';
import { defaultTuning, type Knobs, type KnobSpec, type Tuning } from '../../sim/knobs';
import type { Rules } from '../../sim/rules';
import { Run } from '../../sim/run';
import { ticks } from '../../sim/time';
import type { CourseEntry } from './catalogue';
import type { Terms } from './judge';
import { markersOf } from './markers';
import { scoringOf, type Scoring } from './medals';
import { Playout } from './playout';
import type { ExperimentFile, Marker } from './schema';
import { playScript } from './script';
import { unitsOf, type Units } from './units';

/** Puts the field's name before an error. */
function checking<Result>(field: string, check: () => Result): Result {
  try {
    return check();
  } catch (cause) {
    throw new Error(`"${field}": ${messageOf(cause)}`, { cause });
  }
}

function modeOf({ game, file: { moment } }: CourseEntry): string {
  return checking('moment.mode', () => checkMode(game, moment.mode, moment.stage));
}

/** What to load the game's rules and presentation with. */
export async function stageOf(entry: CourseEntry): Promise<string | Stage | null> {
  const { game, file } = entry;
  const [mode, { stage }] = [modeOf(entry), file.moment];
  if (typeof stage !== 'object')
    return checking('moment.stage', () => checkStage(game, mode, stage));
  return checking('moment.stage', () => stagesIn(game, mode, stage))
    .readOwn(() => stage)
    .catch((cause: unknown) => {
      throw new Error(`"moment.stage": ${messageOf(cause)}`, { cause });
    });
}

/** The game's knob, with the experiment's range, and its start as the default. */
function freeKnob(knobs: Knobs, { knob, min, max, start }: ExperimentFile['knobs'][0]): KnobSpec {
  const spec = checkKnob(knobs, knob);
  for (const value of [min, max, start]) {
    const steps = checkKnobValue(knobs, knob, value) / spec.step;
    if (Math.abs(steps - Math.round(steps)) > 1e-6)
      throw new Error(`${value} is not on the steps of ${knob}, which are ${spec.step}.`);
  }
  if (min >= max) throw new Error('Its "min" must be below its "max".');
  return { ...spec, min, max, default: checkNumber('Its "start"', start, min, max) };
}

export class Experiment implements Terms {
  readonly file: ExperimentFile;
  /** The freed ones, by name, in the file's order. */
  readonly knobs: Knobs;
  readonly units: Units;
  readonly scoring: Scoring;
  readonly markers: readonly Marker[];
  readonly addedIds = new Map<string, string>();
  private readonly moment: Run;

  /** Fetches the rules too. */
  static async load(entry: CourseEntry): Promise<Experiment> {
    return new Experiment(entry, await entry.game.loadRules(await stageOf(entry), modeOf(entry)));
  }

  /** `rules` are those of `stageOf(entry)`. Throws an error that names the field that they do not allow. */
  constructor(
    readonly entry: CourseEntry,
    readonly rules: Rules,
  ) {
    const file = (this.file = entry.file);
    this.knobs = Object.fromEntries(
      file.knobs.map((each, index) => [
        each.knob,
        checking(`knobs[${index}]`, () => freeKnob(rules.knobs, each)),
      ]),
    );
    for (const [index, { hold }] of file.input.entries())
      if (hold) checking(`input[${index}]`, () => checkChoice('action', hold, rules.actions));
    this.moment = this.freeze();
    this.units = unitsOf(rules, this.moment.labKit.lengthUnit);
    this.scoring = scoringOf(file, this.knobs, this.units);
    this.markers = markersOf(file, rules.field);
  }

  /** The freed knobs as they start. */
  get startValues(): Tuning {
    return defaultTuning(this.knobs);
  }

  /** A new try from the frozen moment. A freed knob that `values` leaves out is at its start. */
  play(values: Tuning = {}): Playout {
    const run = this.moment.fork();
    Object.assign(run.tuning, checkTuning(this.knobs, values));
    return new Playout(this, run);
  }

  /** It is made once, with the knobs at their starts, so that no slider can change it. */
  private freeze(): Run {
    const { rules, file } = this;
    const { seed, leadIn, place, add } = file.moment;
    const fixed = checking('moment.tuning', () => checkTuning(rules.knobs, file.moment.tuning));
    const tuning = { ...defaultTuning(rules.knobs), ...fixed, ...this.startValues };
    const run = new Run(rules, { seed, mode: modeOf(this.entry), tuning });
    for (let tick = -ticks(leadIn); tick < 0; tick++) {
      playScript(file.input, tick, run.inputs);
      run.tick();
    }
    if (run.isOver) throw new Error('"moment.leadIn": The game is over before it ends.');
    for (const [index, { body, ...motion }] of place.entries())
      checking(`moment.place[${index}]`, () => run.place(body, motion));
    for (const [index, { kind, name, ...motion }] of add.entries()) {
      const id = checking(`moment.add[${index}]`, () => run.add(kind, motion));
      if (name) this.addedIds.set(name, id);
    }
    run.applyPlacements();
    run.ticks = 0;
    return run;
  }
}
