// A body's whole history as a table, for `arcade.measurements` and the lab's export.
import { toCsv } from '../platform/csv';
import { describe } from '../sim/checks';
import type { History } from '../sim/history';
import { quantitiesOf, RecordedTrack } from '../sim/measurement';
import { groundOf, isLofted, levelOf, riseOf } from '../sim/rise';
import { TICKS_PER_SECOND } from '../sim/time';

const KNOBS = ['gravity', 'elasticity'];
const MOTION = ['seconds', 'x', 'y', 'vx', 'vy'];

export function measurementsOf(history: History, id: string): string {
  const { run } = history;
  const track = new RecordedTrack(id, history);
  track.extendTo(history.end);
  const pending = !history.isRewound && run.placements.find((each) => each.id === id);
  if (pending) track.notePending(run);
  const [first] = track.samples;
  if (!first) throw new Error(`This run has no record of a body ${describe(id)}.`);
  const ground = groundOf(run.labKit, first.body);
  const lofted = isLofted(first.body) ? ['z', 'vz'] : [];
  const knobs = KNOBS.filter((knob) => knob in run.tuning);
  const rows = track.samples.map((sample) => {
    const { tick, body, tuning, mark } = sample;
    return [
      tick / TICKS_PER_SECOND,
      body.x,
      body.y,
      body.vx,
      body.vy,
      ...Object.values(quantitiesOf(sample, ground)),
      ...knobs.map((knob) => tuning[knob] ?? 0),
      Number(mark === 'placed'),
      Number(mark === 'bounce'),
      ...(isLofted(body) ? [levelOf(body), riseOf(body)] : []),
    ];
  });
  const quantities = Object.keys(quantitiesOf(first, ground));
  return toCsv([...MOTION, ...quantities, ...knobs, 'placed', 'bounce', ...lofted], rows);
}
