// A golden run: recorded input, and the hashes that the rules must give when they play it again.
import { hash, itemAt } from '../../src/sim/data';
import { INPUT_NUMBERS, packInputs, unpackInputs } from '../../src/sim/input';
import { defaultTuning, type Tuning } from '../../src/sim/knobs';
import type { GameEvent, Rules, Setup } from '../../src/sim/rules';
import { Run } from '../../src/sim/run';
import { TICKS_PER_SECOND } from '../../src/sim/time';
import type { Script } from './scripts';

export interface Recording {
  game: string;
  rulesVersion: number;
  stage?: string;
  setup: Omit<Setup, 'tuning'>;
  ticks: number;
  /** By tick: the knobs that are turned before it. A run starts with the defaults. */
  retunes: Record<number, Tuning>;
  /** By tick: pairs of an index into `packInputs`' numbers and its new value. Null is NaN. */
  inputs: Record<number, (number | null)[]>;
  expected: Trace;
}

export interface Trace {
  /** The state's, after each second and at the end. */
  hashes: string[];
  /** How many there were of each type. */
  events: Record<string, number>;
  /** A hash of every event's tick and type, and the score then. A change of the state's shape leaves it alone. */
  timeline: string;
}

function startRun(rules: Rules, setup: Recording['setup']): Run {
  return new Run(rules, { ...setup, tuning: defaultTuning(rules.knobs) });
}

/** Steps `run` until `prepareTick` says to stop. */
function trace(run: Run, prepareTick: (events: Trace['events']) => boolean): Trace {
  const hashes: string[] = [];
  const events: Trace['events'] = {};
  const timeline: unknown[] = [];
  const count = ({ type }: GameEvent): void => {
    events[type] = (events[type] ?? 0) + 1;
    timeline.push(run.ticks, type, run.rules.summary(run.state).score);
  };
  while (!run.isOver && prepareTick(events)) {
    run.step(count);
    if (run.ticks % TICKS_PER_SECOND === 0) hashes.push(run.report().hash);
  }
  return { hashes: [...hashes, run.report().hash], events, timeline: hash(timeline) };
}

export function record(rules: Rules, script: Script, rulesVersion: number): Recording {
  const { game, mode, stage, seed, loadout, players } = script;
  const setup = { mode, seed, loadout, ...(players && { players }) };
  const run = startRun(rules, setup);
  const inputs: Recording['inputs'] = {};
  const retunes: Recording['retunes'] = {};
  const last = new Float64Array(INPUT_NUMBERS);
  const next = new Float64Array(INPUT_NUMBERS);
  run.attachBot(script.bot);

  const expected = trace(run, () => {
    if (run.seconds >= script.seconds) return false;
    const retune = script.retune?.(run);
    if (retune) Object.assign(run.tuning, (retunes[run.ticks] = retune));
    run.decide();
    script.press?.(run);
    packInputs(run.inputs, next, 0);
    const changes = [...next].flatMap((value, index) =>
      Object.is(value, last[index]) ? [] : [index, Number.isNaN(value) ? null : value],
    );
    if (changes.length > 0) inputs[run.ticks] = changes;
    last.set(next);
    return true;
  });
  return {
    game,
    rulesVersion,
    ...(stage && { stage }),
    setup,
    ticks: run.ticks,
    retunes,
    inputs,
    expected,
  };
}

export function replay(rules: Rules, { setup, ticks, retunes, inputs }: Recording): Trace {
  const run = startRun(rules, setup);
  const numbers = new Float64Array(INPUT_NUMBERS);
  return trace(run, () => {
    Object.assign(run.tuning, retunes[run.ticks]);
    const changes = inputs[run.ticks] ?? [];
    for (let at = 0; at < changes.length; at += 2)
      numbers[itemAt(changes, at) as number] = changes[at + 1] ?? NaN;
    unpackInputs(run.inputs, numbers, 0);
    return run.ticks < ticks;
  });
}
