import { signal } from '@preact/signals';
import type { History } from '../sim/history';
import { RecordedTrack, type Sample } from '../sim/measurement';
import type { Dated } from '../sim/notes';
import type { Placement } from '../sim/placement';
import { groundOf, levelOf, riseOf } from '../sim/rise';
import { TICK_SECONDS, ticks } from '../sim/time';
import { peaksIn } from './peaks';

const MOST_ROWS = 5;
/** A throw that has not rebounded by then is given up. */
const LONGEST = ticks(15);

/** Heights are above the game's ground. */
export interface Rebound {
  from: number;
  to: number;
  elasticity: number | undefined;
}

/** The first rebound from the ground after each grab. It outlasts rewinds and runs, so that two can be compared. */
export class ThrowLog {
  readonly rebounds = signal<readonly Rebound[]>([]);
  /** A track while it is followed, and then the tick by which it was settled. */
  private readonly throws = new WeakMap<Dated<Placement>, RecordedTrack | number>();
  private revision = 0;

  update(history: History): void {
    const { labKit } = history.run;
    const isRevised = history.revision !== this.revision;
    this.revision = history.revision;
    for (const placement of history.placements.slice(-MOST_ROWS)) {
      const start = placement.tick - 1;
      if (labKit.movable[placement.kind]?.isSteered || start < history.start) continue;
      const known = this.throws.get(placement);
      // Playing on from the past may give the same throw another rebound.
      const isVoid = isRevised && (typeof known !== 'number' || known > history.end);
      const track = (!isVoid && known) || new RecordedTrack(placement.id, history, start);
      if (typeof track === 'number') continue;
      track.extendTo(start + LONGEST);
      const next = track.samples.findIndex(({ mark, tick }) => mark === 'placed' && tick > start);
      const ground = groundOf(labKit, track.samples[0]?.body);
      const rebound = firstRebound(next < 0 ? track.samples : track.samples.slice(0, next), ground);
      const isSettled = rebound || next >= 0 || track.run.ticks >= start + LONGEST;
      this.throws.set(placement, isSettled ? track.run.ticks : track);
      if (rebound) this.rebounds.value = [...this.rebounds.value, rebound].slice(-MOST_ROWS);
    }
  }
}

/** From the top of its fall to the top of its rise. Null unless it meets nothing but the ground between them. */
function firstRebound(samples: readonly Sample[], ground: number): Rebound | null {
  const index = samples.findIndex(({ mark }) => mark === 'bounce');
  const [first, before, bounce] = [samples[0], samples[index - 1], samples[index]];
  if (!first || !before || !bounce || riseOf(first.body) < 0) return null;
  const isOffGround = levelOf(before.body) - ground <= -2 * riseOf(before.body) * TICK_SECONDS;
  const next = samples.findIndex(({ mark }, at) => at > index && mark);
  const [peak] = peaksIn(samples.slice(index, next < 0 ? undefined : next));
  if (!isOffGround || !peak) return null;
  const top = peaksIn(samples.slice(0, index))[0]?.level ?? levelOf(first.body);
  return { from: top - ground, to: peak.level - ground, elasticity: bounce.tuning.elasticity };
}
