// Decides a play-out, tick by tick.
import type { Point } from '../../sim/math';
import type { GameEvent } from '../../sim/rules';
import type { Run } from '../../sim/run';
import { ticks } from '../../sim/time';
import { BodyTracker } from './body-tracker';
import { watcherFor, type Finding, type Watcher } from './conditions';
import type { Scoring } from './medals';
import type { Condition, ExperimentFile } from './schema';
import type { Units } from './units';

export interface Verdict {
  isSolved: boolean;
  /** 0 for a failure, and then bronze, silver and gold. */
  medal: 0 | 1 | 2 | 3;
  /** "Peaked 4.2 cm too low", or for a solution its measure in words: "0.4 cm from the middle". */
  reason: string;
  /** What silver and gold are judged by, in the file's units. Null for a failure. */
  measure: number | null;
  /** When it was given. */
  seconds: number;
  /** Where the first followed body was, if the deciding condition has no place of its own. */
  place: Point | null;
}

export interface Terms {
  file: ExperimentFile;
  units: Units;
  scoring: Scoring;
  /** The ids of the added bodies, by their names in the file. */
  addedIds: ReadonlyMap<string, string>;
}

interface Case {
  condition: Condition;
  watcher: Watcher;
  finding: Finding | null;
}

function bodyNamesIn({ conditions, follow }: ExperimentFile): string[] {
  const judged = conditions.map((each) =>
    each.kind === 'count' ? each.aim?.body : 'body' in each ? each.body : undefined,
  );
  const names = [...follow.map(({ body }) => body), ...judged];
  return [...new Set(names.filter((name) => name !== undefined))];
}

function isOpen({ condition, finding }: Case): boolean {
  return !finding && (condition.kind !== 'avoid' || condition.toTheEnd);
}

export class Judge {
  /** Null until it is decided. It never changes after that. */
  verdict: Verdict | null = null;
  readonly bodies: BodyTracker;
  private readonly cases: Case[];
  /** Held back during the follow-through. */
  private decided: Verdict | null = null;

  /** `run` stands at the frozen moment. */
  constructor(
    private readonly terms: Terms,
    private readonly run: Run,
  ) {
    const { file, units, addedIds } = terms;
    this.bodies = new BodyTracker(run, bodyNamesIn(file), addedIds);
    this.cases = file.conditions.map((condition) => ({
      condition,
      watcher: watcherFor(condition, units),
      finding: null,
    }));
  }

  /** Call after every tick, with that tick's events. */
  observe(events: readonly GameEvent[]): void {
    const { run } = this;
    const { seconds, followThrough } = this.terms.file;
    this.bodies.update();
    if (this.verdict) return;
    const isTimeUp = run.isOver || run.ticks >= ticks(seconds);
    const decided = (this.decided ??= this.weigh(events, isTimeUp));
    if (decided && (isTimeUp || run.ticks >= ticks(decided.seconds + followThrough)))
      this.verdict = { ...decided, seconds: run.seconds };
  }

  private weigh(events: readonly GameEvent[], isTimeUp: boolean): Verdict | null {
    const { run, cases, bodies } = this;
    const observation = { ticks: run.ticks, events, move: (name: string) => bodies.move(name) };
    for (const each of cases) each.finding ??= each.watcher.see(observation);
    const hasFailed = cases.some(({ finding }) => finding && !finding.isMet);
    if (!hasFailed && !isTimeUp && cases.some(isOpen)) return null;
    // A miss that has been seen explains more than the conditions that it cut short.
    if (!hasFailed) for (const each of cases) each.finding ??= each.watcher.finish();
    return this.decide(cases.map(({ finding }) => finding));
  }

  private decide(findings: readonly (Finding | null)[]): Verdict {
    const { scoring, file } = this.terms;
    const { seconds, tuning } = this.run;
    const body = this.bodies.move(file.follow[0]?.body ?? '')?.to;
    const here = body ? { x: body.x, y: body.y } : null;
    const miss = findings.find((finding) => finding && !finding.isMet);
    if (miss) {
      const { reason, place } = miss;
      return { isSolved: false, medal: 0, reason, measure: null, seconds, place: place ?? here };
    }
    const errors = findings.map((finding) => finding?.error ?? null);
    const measure = scoring.measure(errors, tuning);
    const place = findings.findLast((finding) => finding?.place)?.place ?? here;
    const reason = scoring.describe(measure);
    return { isSolved: true, medal: scoring.medal(measure), reason, measure, seconds, place };
  }
}
