import { expect, onTestFinished, vi } from 'vitest';
import { checkStage } from '../../src/games/catalogue';
import { recordingOf } from '../../src/recordings/recording';
import { waitingRun } from '../../src/session/waiting';
import { clone, copyInto } from '../../src/sim/data';
import { between, seeded } from '../../src/sim/random';
import { TICK_SECONDS } from '../../src/sim/time';
import { inOneOrder } from '../recordings/runs';
import { openSession } from './open-session';

/** As a new page would, with nothing but the storage. */
export function reopen({ session: { loaded }, store }) {
  return openSession(loaded.game, loaded.rules, {}, store, loaded.stage);
}

export function continueIn(player) {
  const { session, save } = player;
  const isContinued = session.continueRun(waitingRun(save, session.loaded.game).id);
  expect([isContinued, session.phase]).toEqual([true, 'paused']);
  return player;
}

/** A stored run is JSON, which has no -0. */
function withoutMinusZero(value) {
  if (Array.isArray(value)) return value.map(withoutMinusZero);
  if (value === null || typeof value !== 'object') return value === 0 ? 0 : value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, withoutMinusZero(each)]),
  );
}

/** Plays a bot's input as a person's, once whole and once through `cuts` reloads at random ticks. */
export async function expectSameAfterCuts(game, mode, { seed, cuts, seconds }) {
  const id = checkStage(game, mode);
  const stage = id === null ? null : await game.stages.load(id);
  const rules = await game.loadRules(stage, mode);
  const random = vi.spyOn(Math, 'random').mockReturnValue(seed / 2 ** 32);
  onTestFinished(() => random.mockRestore());
  const whole = openSession(game, rules, { mode }, undefined, stage);
  let cut = openSession(game, rules, { mode }, undefined, stage);
  whole.session.start();
  cut.session.start();
  random.mockRestore();

  const { run } = whole.session;
  const bot = rules.bot('casual', seed);
  const script = [];
  while (!run.isOver && run.seconds < seconds) {
    bot.play(run.state, run.tuning, run.input);
    script.push(clone(run.input));
    whole.advance(TICK_SECONDS);
  }

  const dice = seeded(seed);
  const cutTicks = Array.from({ length: cuts }, () => Math.floor(between(dice, 1, run.ticks)));
  for (const [tick, input] of script.entries()) {
    if (cutTicks.includes(tick)) {
      const before = clone(cut.session.run.state);
      cut.session.leave();
      cut = continueIn(reopen(cut));
      expect(cut.session.run.state, `the state at tick ${tick}`).toEqual(withoutMinusZero(before));
      await cut.session.attempt.storedTape.busy;
      cut.session.resume();
    }
    copyInto(cut.session.run.input, input);
    cut.advance(TICK_SECONDS);
    if (tick % 240 === 0) await cut.session.attempt.storedTape.busy;
  }
  const recorded = ({ session }) => inOneOrder(recordingOf(session.loaded, session.history));
  // A checkpoint is JSON, which has no -0.
  expect(JSON.stringify(recorded(cut)), 'the recording').toBe(JSON.stringify(recorded(whole)));

  const saved = ({ session, save }) => {
    const report = { ...session.run.report(), unranked: session.unranked };
    session.quit();
    const scores = save.scores(game.id, session.next.list).map((entry) => ({ ...entry, date: '' }));
    return { report, scores, tallies: save.tallies(game.id), waiting: save.runs.all };
  };
  const expected = saved(whole);
  expect(saved(cut)).toEqual(expected);
  return expected;
}
