import { expect, test } from 'vitest';
import { checkRecording } from '../../src/recordings/check';
import { RecordingPlayer } from '../../src/recordings/player';
import { recordingOf } from '../../src/recordings/recording';
import { hash } from '../../src/sim/data';
import { History } from '../../src/sim/history';
import { hold } from '../../src/sim/input';
import { defaultTuning } from '../../src/sim/knobs';
import { between, pick, seeded } from '../../src/sim/random';
import { Run } from '../../src/sim/run';
import { Tape } from '../../src/sim/tape';
import { PLAYABLES } from './playables';

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Both players hold, tap, tilt and point, and the lab turns gravity and adds bodies. */
function fidget(run, random) {
  const { rules, labKit } = run;
  const input = pick(random, run.inputs);
  const action = pick(random, rules.actions);
  const at = {
    x: between(random, 0, rules.field.width),
    y: between(random, 0, rules.field.height),
  };
  const kind = Object.keys(labKit.movable).find((each) => labKit.movable[each].add);
  pick(random, [
    () => hold(input, action, !input.held[action]),
    () => [true, false].forEach((isDown) => hold(input, action, isDown)),
    () => Object.assign(input.stick, { x: between(random, -0.7, 0.7), y: pick(random, [0, 0.5]) }),
    () => (run.input.pointer = at),
    () => (run.tuning.gravity = rules.knobs.gravity.default + between(random, 0, 0.5)),
    () => {
      try {
        if (kind) run.add(kind, { ...at, vx: 0, vy: 0 });
      } catch (error) {
        expect(error.message).toMatch(/inside|already/);
      }
    },
  ])();
}

test.each(PLAYABLES)('$id: a recording plays as the run did, across a rewind', (played) => {
  const { rules, modes } = played;
  const random = seeded(5);
  const run = new Run(rules, { seed: 9, mode: modes[0], tuning: defaultTuning(rules.knobs) });
  const history = new History(run, new Tape(run));
  const live = [hash(run.state)];
  const play = (count) => {
    for (let left = count; left > 0 && !run.isOver; left--) {
      if (between(random, 0, 12) < 1) fidget(run, random);
      history.tick();
      if (run.ticks % 50 === 0) live[run.ticks] = hash(run.state);
    }
  };
  play(1200);
  history.seek(Math.floor(history.end * 0.7));
  play(1400);

  const recording = recordingOf(played, history);
  const player = new RecordingPlayer(rules, recording);
  expect(finish(checkRecording(player)).isVerified).toBe(true);
  for (const share of [0.9, 0.1, 0.5, 0.51, 0, 1]) {
    const tick = 50 * Math.floor((share * history.end) / 50);
    player.seek(tick);
    expect(hash(player.run.state)).toBe(live[tick]);
  }
  const doctored = {
    ...recording,
    result: { ...recording.result, score: recording.result.score + 1 },
  };
  expect(finish(checkRecording(new RecordingPlayer(rules, doctored))).isVerified).toBe(false);
});
