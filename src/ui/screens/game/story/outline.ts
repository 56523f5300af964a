// What a finished run's log comes to: all of it from the first tick, and the moments worth marking.
import type { Work } from '../../../../platform/pacing';
import { RecordingPlayer } from '../../../../recordings/player';
import type { Recording } from '../../../../recordings/recording';
import { itemAt } from '../../../../sim/data';
import type { Dated } from '../../../../sim/notes';
import type { GameEvent, Rules } from '../../../../sim/rules';
import { RunLog, type Moment } from '../../../../sim/run-log';

export type Outline = Pick<RunLog, 'standings' | 'moments' | 'kinds'>;

const MOST_MARKS = 40;
const TICKS_BETWEEN_YIELDS = 24;

/** The first tick that is known. */
export function startOf({ standings }: Outline): number {
  return itemAt(standings, 0).tick;
}

export function scoresAt({ standings }: Outline, tick: number): readonly number[] {
  return (standings.findLast((each) => each.tick <= tick) ?? itemAt(standings, 0)).scores;
}

/** A continued run's log begins midway. This plays what came before from its recording. */
export function* withEarlierPart(log: Outline, rules: Rules, recording: Recording): Work<Outline> {
  const player = new RecordingPlayer(rules, recording);
  const earlier = new RunLog(player.run, log.kinds);
  while (player.run.ticks < startOf(log) && !player.isAtEnd) {
    const events: GameEvent[] = [];
    player.tick((event) => events.push(event));
    earlier.note(events);
    if (player.run.ticks % TICKS_BETWEEN_YIELDS === 0) yield;
  }
  return {
    kinds: log.kinds,
    standings: [...earlier.standings, ...log.standings],
    moments: [...earlier.moments, ...log.moments],
  };
}

/** `turn` counts from 0 within the moment's kind. */
export type Mark = Dated<Moment> & { turn: number };

/** The most telling first: one of each kind, before a second of any. */
export function marksOf({ moments, kinds }: Outline): Mark[] {
  const types = kinds ? Object.keys(kinds) : [...new Set(moments.map(({ type }) => type))];
  return types
    .flatMap((type) => {
      const all = moments.filter((moment) => moment.type === type);
      const [largest] = all.toSorted((a, b) => (b.size ?? 0) - (a.size ?? 0));
      // The last setback is the one that ended the run.
      const inTurn = largest?.tone === 'bad' ? all.toReversed() : all;
      if (largest?.size === undefined) return inTurn.map((moment, turn) => ({ ...moment, turn }));
      const label = `${largest.label} ×${largest.size}`;
      return largest.size > 1 ? [{ ...largest, label, turn: 0 }] : [];
    })
    .toSorted((a, b) => a.turn - b.turn)
    .slice(0, MOST_MARKS);
}
