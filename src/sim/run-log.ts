// A whole run in outline, for its results: the scores as they changed, and its key moments.
import { isSameData } from './data';
import type { Landmark } from './lab-kit';
import type { Dated } from './notes';
import type { GameEvent } from './rules';
import type { Run } from './run';
import { ticks } from './time';

/** What is left out is taken from the lab's landmark for the same event. */
export interface MomentKind<Event = GameEvent> extends Partial<Landmark> {
  /** Of the events that have a size, such as drops, only the run's largest is shown, under this label. */
  largest?: { label: string; size(event: Event): number | undefined };
}

/** By the type of the event, the most telling first. */
export type MomentKinds<Event = GameEvent> = Readonly<Record<string, MomentKind<Event>>>;

export interface Moment extends Landmark {
  type: string;
  size?: number;
  /** Whose turn it was, from 0. */
  player: number;
}

export interface Standing {
  /** One for each player, or for each side of a duel. */
  scores: readonly number[];
  player: number;
}

const SAMPLE_TICKS = ticks(0.5);

export class RunLog {
  /** The first is where the log began, which is midway in a run that was continued or taken over. */
  standings: Dated<Standing>[] = [];
  moments: Dated<Moment>[] = [];

  /** Without `kinds`, the moments are the lab's good and bad landmarks. */
  constructor(
    private readonly run: Run,
    readonly kinds?: MomentKinds,
  ) {
    this.sample();
  }

  /** Call after each tick, with its events. */
  note(events: readonly GameEvent[]): void {
    const { run, kinds, moments } = this;
    const count = moments.length;
    for (const event of events) {
      const { type } = event;
      if (kinds && !kinds[type]) continue;
      const kind = { ...run.labKit.landmarks[type], ...kinds?.[type] };
      const { tone = 'good', largest } = kind;
      const size = largest?.size(event);
      const label = size === undefined ? kind.label : largest?.label;
      // A lost ball is not the next player's, whose turn may begin in the same tick.
      const player = this.standings.at(-1)?.player ?? 0;
      if (label && tone !== 'plain')
        moments.push({ tick: run.ticks, type, label, tone, player, size });
    }
    if (moments.length > count || run.ticks % SAMPLE_TICKS === 0 || run.isOver) this.sample();
  }

  /** Call when the run plays on from an earlier tick. */
  dropFuture(): void {
    const isPast = ({ tick }: Dated<object>): boolean => tick <= this.run.ticks;
    this.standings = this.standings.filter(isPast);
    this.moments = this.moments.filter(isPast);
  }

  private sample(): void {
    const { rules, state, ticks: tick } = this.run;
    const { score, against, facts, ...summary } = rules.summary(state);
    const scores = summary.scores ?? (against === undefined ? [score] : [score, against]);
    const player = (facts.player ?? 1) - 1;
    const last = this.standings.at(-1);
    if (last?.player !== player || !isSameData(last.scores, scores))
      this.standings.push({ tick, scores, player });
  }
}
