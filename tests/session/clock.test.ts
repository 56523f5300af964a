import { expect, test } from 'vitest';
import { FixedStepClock } from '../../src/session/fixed-step-clock';
import { FrameClock } from '../../src/app/frame-clock';
import { TimedInput } from '../../src/input/timed-input';
import { hash } from '../../src/sim/data';
import { between, seeded } from '../../src/sim/random';
import { PinballRun } from '../../tools/soak/pinball-run';

function setUp() {
  const { run } = new PinballRun({ mode: 'three-ball' });
  const input = new TimedInput();
  const events = [];
  const note = (event) => events.push({ ...event, tick: run.state.tick });
  const clock = new FixedStepClock(run, input, note, Object.keys(run.state));
  const frames = new FrameClock();
  const frame = (now) => clock.advance(frames.elapsed(now), now);
  frame(0);
  return { run, input, events, clock, frame };
}

test('the same timed input gives the same state at 30, 60, 120 and 144 frames a second', () => {
  const random = seeded(1);
  const script = [
    { action: 'plunge', down: true, time: 101 },
    { action: 'plunge', down: false, time: 903 },
  ];
  for (let time = 1000, count = 0; time < 12_000; time += between(random, 3, 300), count++) {
    script.push({ action: count % 4 < 2 ? 'left' : 'right', down: count % 2 === 0, time });
  }
  const reports = [30, 60, 120, 144].map((rate) => {
    const { run, input, frame } = setUp();
    const waiting = [...script];
    for (let count = 1; count <= 12 * rate; count++) {
      const now = (count * 1000) / rate;
      while (waiting[0]?.time <= now) {
        const { action, down, time } = waiting.shift();
        input.change(action, action, down, time);
      }
      frame(now);
    }
    return run.report();
  });
  expect(reports[0].seconds).toBe(12);
  expect(reports[0].score).toBeGreaterThan(0);
  for (const report of reports) expect(report).toEqual(reports[0]);
});

test('a press lands on the tick of its timestamp, even if it is over within the frame', () => {
  const { input, events, frame } = setUp();
  input.change('key', 'left', true, 22);
  input.change('key', 'left', false, 23);
  frame(33);
  expect(events).toMatchObject([{ type: 'flipperUp', tick: Math.ceil(0.022 * 240) }]);
});

test('a 30 s stall brings no burst of catching up', () => {
  const { run, frame } = setUp();
  frame(30_000);
  expect(run.seconds).toBe(0.1);
  frame(30_025);
  expect(run.seconds).toBe(0.125);
});

test('a fraction of a tick carries over, and blends from the tick before', () => {
  const { run, clock } = setUp();
  clock.advance(2.5 / 240, Infinity);
  expect(run.ticks).toBe(2);
  expect(clock.blend).toBeCloseTo(0.5);
  const second = hash(run.state);
  clock.advance(0.5 / 240, Infinity);
  expect(run.ticks).toBe(3);
  expect(hash(clock.before)).toBe(second);
});

test('an action stays held until its last key is let go, whatever other keys do', () => {
  const { run, input, frame } = setUp();
  for (const [key, action] of [
    ['A', 'left'],
    ['←', 'left'],
    ['→', 'right'],
  ])
    input.change(key, action, true, 1);
  input.change('←', 'left', false, 2);
  input.change('→', 'right', false, 3);
  frame(20);
  expect(run.input.held).toMatchObject({ left: true, right: false, plunge: false });
  input.release();
  frame(40);
  expect(run.input.held.left).toBe(false);
});

test('pointing lands on the tick of its timestamp, and never moves a click before it', () => {
  const input = new TimedInput();
  const { run } = new PinballRun();
  input.point({ x: 1, y: 2 }, 10, 20);
  input.change('mouse', 'left', true, 10);
  input.point({ x: 3, y: 4 }, 11, 20);
  const seen = [5, 15, 16, 17].map((time) => {
    input.deliver(run.inputs, time);
    const { pointer } = run.input;
    run.tick();
    return pointer;
  });
  expect(seen).toEqual([null, { x: 1, y: 2 }, { x: 3, y: 4 }, null]);
});
