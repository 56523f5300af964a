import { expect, test } from 'vitest';
import { summariseTrials } from '../../src/lab/trial-summary';

const lost = { score: 100, seconds: 10, outcome: 'lost' };
const won = { score: 1200, seconds: 90, outcome: 'won' };
const cutOff = { score: 5000, seconds: 300, outcome: null };

test.each([
  [[lost, lost, lost, won], ['median 100 in 0:10, wins 25%']],
  [
    [lost, won, cutOff],
    ['median 1,200 in 1:30', 'wins 50% of 2, 1 cut off'],
  ],
  [
    [won, cutOff, cutOff],
    ['median 5,000+ in 5:00+', 'wins 100% of 1, 2 cut off'],
  ],
  [[cutOff], ['median 5,000+ in 5:00+', '1 cut off']],
])('games that were cut off are counted apart: %#', (results, lines) => {
  expect(summariseTrials(results, true)).toEqual(lines);
});
