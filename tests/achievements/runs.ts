// For every feat, a game in which the expert bot's input earns it.
import { expect } from 'vitest';
import { openTracked } from './tracked';

/** Game, mode, stage, seed and feats. */
export const SHORT_RUNS = [
  ['pinball', 'one-ball', 'astro', 1, ['goal']],
  ['spinner', 'classic', null, 1, ['round', 'five-rounds']],
  ['spinner', 'puzzle', 'cherries', 1, ['two-shots']],
  ['spinner', 'puzzle', 'oyster', 1, ['oyster']],
  ['spinner', 'puzzle', 'kraken', 1, ['kraken']],
  ['dodgeball', 'freshman', null, 1, ['minute', 'multiplier']],
  ['dodgeball', 'tournament', 'ducklings', 2, ['flawless-match']],
  ['dodgeball', 'tournament', 'zero-royals', 1, ['three-catches', 'champion']],
  ['chomp', 'level-1', null, 14, ['duel', 'shutout']],
  ['chomp', 'level-5', null, 1, ['level-5']],
  ['chomp', 'rush', 'bumper-alley', 2, ['feast', 'rush-gold']],
  ['invaders', 'ace', null, 6, ['flagship', 'ace']],
  ['invaders', 'campaign', 'stormcrown', 2, ['ten-smashes', 'boss', 'campaign']],
];

export const LONG_RUNS = [
  ['pinball', 'three-ball', 'astro', 1, ['multiball', 'three-missions', 'final-mode']],
  ['pinball', 'three-ball', 'boardwalk', 1, ['special']],
];

export async function checkEarns(game, mode, stage, seed, feats) {
  const { session, tracker, startOn, play, earned } = await openTracked(game, mode, stage);
  const wanted = feats.map((id) => `${game}/${id}`);
  startOn(seed);
  expect(session.run.setup.seed).toBe(seed);
  play('expert', 900, () => wanted.every((id) => earned().includes(id)));
  expect(earned()).toEqual(expect.arrayContaining(wanted));
  expect(tracker.earnedBy(session.attempt)).toHaveLength(earned().length);
}

export async function checkIdle(game, mode, stage, seed, seconds) {
  const { session, tracker, startOn, play, earned } = await openTracked(game, mode, stage);
  startOn(seed);
  play('idle', seconds);
  expect(session.unranked).toBe(null);
  session.quit();
  tracker.judgeSave();
  expect(earned()).toEqual([]);
}
