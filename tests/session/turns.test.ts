// Several players at one set of controls, as the host sees them.
import { expect, test } from 'vitest';
import { chomp } from '../../src/games/chomp';
import { pinball } from '../../src/games/pinball';
import { linkTo, readRunOptions, splitLink } from '../../src/session/links';
import { recordingOfWaiting } from '../../src/session/packed-tape';
import { openSession, playByKeys } from './open-session';

const rules = await pinball.loadRules();
const read = (link, game = pinball) => readRunOptions(splitLink(link).query, game, rules.knobs);

test('a game of turns is unranked and enters nothing, and Play ranked is for one', () => {
  const opened = openSession(pinball, rules);
  const { session, save, address } = opened;
  session.next.setPlayers(2);
  expect([address.hash, session.nextUnranked]).toEqual(['#/pinball?players=2', 'turns']);
  session.start();
  playByKeys(opened, 600, 'idle');
  expect([session.phase, session.run.state.waiting.length]).toEqual(['over', 1]);
  expect([save.scores('pinball', 'one-ball'), save.tallies('pinball')]).toEqual([[], {}]);
  session.startRanked();
  expect([address.hash, session.unranked, session.run.state.waiting]).toEqual([
    '#/pinball',
    null,
    [],
  ]);
});

test('it is continued after a reload, with its players and its recording', async () => {
  const first = openSession(pinball, rules, { mode: 'three-ball', players: 3 });
  first.session.start();
  playByKeys(first, 30, 'idle');
  first.session.leave();
  const { session, save, address } = openSession(pinball, rules, {}, first.store);
  const [waiting] = save.runs.all;
  const recording = await recordingOfWaiting(pinball, waiting, save.runs.tapeOf(waiting.id));
  expect(recording.setup.players).toBe(3);
  expect(session.continueRun(waiting.id)).toBe(true);
  expect(session.run.report()).toEqual(first.session.run.report());
  expect([session.run.setup.players, session.unranked]).toEqual([3, 'turns']);
  expect(address.hash).toContain('players=3');
});

test('a link names the players, and a bad count is reported', () => {
  const { options } = read('#/pinball?players=4');
  expect(linkTo(pinball, rules.knobs, options)).toBe('#/pinball?mode=one-ball&players=4');
  expect(read('#/pinball?players=1').options.players).toBeUndefined();
  for (const count of ['0', '5', '2.5', 'two']) {
    const bad = read(`#/pinball?players=${count}`);
    expect([bad.options.players, ...bad.problems]).toEqual([
      undefined,
      expect.stringMatching(/players.*1 to 4/),
    ]);
  }
  expect(read('#/chomp?players=2', chomp).problems).toEqual([
    `Players do not take turns in ${chomp.title}.`,
  ]);
});
