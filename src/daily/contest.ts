import type { Contest } from '../session/contest';
import { fittedTuning, type Knobs } from '../sim/knobs';
import { today } from './dates';
import { medalFor } from './medals';
import { listFor } from './progress';
import type { Daily } from './schedule';

/** A day's challenge as a session plays it. A knob that is newer than its era has its default. */
export function contestFor(daily: Daily, knobs: Knobs): Contest {
  const { date, twist, seed } = daily;
  const { mode, stage, tuning, name } = twist;
  return {
    title: `Daily · ${name}`,
    list: listFor(daily),
    terms: { mode, stage, seed, tuning: fittedTuning(knobs, tuning), loadout: [] },
    medalFor: (summary) => medalFor(twist, summary),
    dayPlayed: () => (today() === date ? date : undefined),
  };
}
