import { afterEach, expect, test, vi } from 'vitest';
import { chomp } from '../../src/games/chomp';
import { dodgeball } from '../../src/games/dodgeball';
import { judge, targetOf } from '../../src/session/challenge';
import { linkTo, readLink } from '../../src/session/links';
import { challengeLink } from '../../src/session/sharing';
import { defaultTuning } from '../../src/sim/knobs';
import { openSession } from './open-session';

const rules = await dodgeball.loadRules();
const usual = defaultTuning(rules.knobs);
const LINK = '#/dodgeball?mode=freshman&seed=7&beat=200';

afterEach(() => vi.unstubAllGlobals());

function accept() {
  const player = openSession(dodgeball, rules, readLink(LINK, dodgeball, rules.knobs));
  player.address.hash = LINK;
  return player;
}

const duel = (score, against, seconds) => ({
  seconds,
  rules: { summary: () => ({ score, against }) },
});

test.each([
  [duel(11, 2, 200), 'beaten'],
  [duel(11, 9, 99.996), 'beaten'],
  [duel(11, 9, 100.0041666), 'matched'],
  [duel(11, 9, 100.0083333), 'missed'],
  [duel(11, 10, 50), 'missed'],
  [duel(9, 11, 50), 'missed'],
])('a link made of an 11–9 win judges %j as the records do: %s', async (run, verdict) => {
  const { knobs } = await chomp.loadRules();
  const options = {
    ...readLink('#/chomp', chomp, knobs),
    beat: targetOf(duel(11, 9, 100.0041666)),
  };
  expect(judge(run, readLink(linkTo(chomp, knobs, options), chomp, knobs).beat)).toBe(verdict);
});

test('a released link, which names one side of a duel, is matched by a win', () => {
  expect(judge(duel(11, 2, 80), { score: 11 })).toBe('matched');
});

test.each([
  ['the mode', ({ next }) => next.setMode('junior'), ({ next }) => next.setMode('freshman')],
  ['a knob', (session) => session.tune({ gravity: 1 }), (session) => session.tune(usual)],
])('a challenge is off while %s is changed, in the address too', (_, change, changeBack) => {
  const { session, address, advance } = accept();
  const play = (prepare) => {
    prepare(session);
    session.next.publishTuning();
    const offered = session.options.beat;
    session.start();
    advance(600);
    return [offered, address.hash.includes('beat=200'), session.attempt.isOnChallengeTerms];
  };
  expect(play(change)).toEqual([null, false, false]);
  changeBack(session);
  expect(session.attempt.isOnChallengeTerms, 'the finished run').toBe(false);
  expect(play(changeBack)).toEqual([{ score: 200 }, true, true]);
});

test('a ranked run has another seed than the challenge', () => {
  const { session } = accept();
  session.startRanked();
  expect(session.attempt.isOnChallengeTerms).toBe(false);
});

test.each([
  [0, expect.stringMatching(/seed=7&tune=gravity:1&beat=\d+$/)],
  [1, null],
])('a run that is retuned after %d s makes the challenge %s', (seconds, link) => {
  vi.stubGlobal('location', { origin: 'https://example.org', pathname: '/' });
  const { session, advance } = accept();
  session.start();
  advance(seconds);
  session.tune({ gravity: 1 });
  advance(600);
  session.tune({ gravity: 2 });
  expect([challengeLink(session), session.attempt.isOnChallengeTerms]).toEqual([link, false]);
});

test('a knob that is eased for a while spoils the challenge for that run', () => {
  const { session, advance } = accept();
  session.start();
  for (const tuning of [usual, { gravity: 1 }, usual]) {
    session.tune(tuning);
    advance(0.5);
  }
  expect(session.attempt.isOnChallengeTerms).toBe(false);
});
