import { expect, test } from 'vitest';
import { TimedInput } from '../../src/input/timed-input';
import { History } from '../../src/sim/history';
import { emptyInput } from '../../src/sim/input';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { visibleState } from '../games/visible-state';
import { PLAYABLES } from './playables';

test.each(PLAYABLES)('$id answers a stick, and a seek replays it exactly', ({ modes, rules }) => {
  const setup = { seed: 1, mode: modes[0], tuning: defaultTuning(rules.knobs) };
  const [untouched, history] = [new Run(rules, setup), new History(new Run(rules, setup))];
  const { run } = history;
  const hashes = [];
  while (run.ticks < 400) {
    // It is let go before the end, since a plunger acts only then.
    const y = run.ticks < 300 ? -0.3 : 0;
    Object.assign(run.input.stick, { x: 0.7 * Math.sin(run.ticks / 50), y });
    history.tick();
    untouched.tick();
    hashes[run.ticks] = run.report().hash;
  }
  expect(visibleState(run)).not.toBe(visibleState(untouched));
  history.seek(333);
  expect(run.report().hash).toBe(hashes[333]);
});

test('of two sticks the later counts, and the other again when that is let go', () => {
  const [input, inputs] = [new TimedInput(), [emptyInput([]), emptyInput([])]];
  input.tilt('pad', { x: 1, y: 0 }, 1);
  input.tilt('finger', { x: 0, y: 0.5 }, 2);
  input.deliver(inputs, 2);
  expect(inputs.map(({ stick }) => stick)).toEqual([
    { x: 0, y: 0.5 },
    { x: 0, y: 0 },
  ]);
  input.release('finger');
  input.deliver(inputs, 3);
  expect(inputs[0].stick).toEqual({ x: 1, y: 0 });
});
