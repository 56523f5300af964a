import { expect, test } from 'vitest';
import { invaders } from '../../src/games/invaders';
import { pinball } from '../../src/games/pinball';
import { KNOBS } from '../../src/games/pinball/rules/knobs';
import { readRunOptions, splitLink } from '../../src/session/links';

const read = (query) => readRunOptions(splitLink(`#/pinball?${query}`).query, pinball, KNOBS);

test.each([
  ['', ''],
  ['#', ''],
  ['#/', ''],
  ['#/pinball', 'pinball'],
  ['#/pinball/?seed=1', 'pinball'],
  ['#/Pinball', 'pinball'],
  ['#/STATS).', 'stats'],
  ['#/pinball%29', 'pinball'],
  ['#/.', ''],
  ['#/<b a=1&b>', '<b a=1&b>'],
])('%j names the page %j', (hash, page) => {
  expect(splitLink(hash).page).toBe(page);
});

test.each([
  'mode=three-ball&seed=7&tune=gravity:2.5,elasticity:0.9&beat=1200',
  'beat=1200&tune=gravity%3A2.5%2C%20elasticity%3A0.9,&seed=7&mode=three-ball',
  'mode=three-ball&seed=7&tune=gravity:2,5,elasticity:0,9&beat=1.200',
  'mode=three-ball&amp;seed=7&amp;amp;tune=gravity:2.5,elasticity:0.9&#38;beat=1,200',
  'mode=three-ball&seed=7&tune=gravity:2.5,elasticity:0.9&beat=1200).',
  'mode=three-ball&seed=7&beat=1%20200&tune=gravity:2.5,elasticity:0.9%3E%20',
  'Mode=Three-Ball&Seed=7&tune=Gravity:2.5,elasticity:0.9&beat=1200&utm_source=chat&fbclid=x',
])('reads all of %s', (query) => {
  expect(read(query)).toMatchObject({
    options: {
      mode: 'three-ball',
      seed: 7,
      beat: { score: 1200 },
      tuning: { gravity: 2.5, elasticity: 0.9, scatter: 4 },
    },
    problems: [],
  });
});

test.each([
  ['mode=ten-ball', /"ten-ball".*one-ball, three-ball/, { mode: 'one-ball' }],
  ['tune=wind:3,gravity:2', /knob "wind"/, { tuning: { gravity: 2 } }],
  ['tune=constructor:3', /knob "constructor"/, {}],
  ['tune=gravity:1e99', /gravity.*0.1 to 9.81.*Using 9.81/, { tuning: { gravity: 9.81 } }],
  ['tune=gravity:-Infinity', /gravity.*Using 0.1/, { tuning: { gravity: 0.1 } }],
  ['tune=gravity:NaN', /gravity.*"NaN"/, { tuning: { gravity: 1.4 } }],
  ['tune=gravity', /gravity.*""/, { tuning: { gravity: 1.4 } }],
  ['seed=-3', /seed.*-3.*Using 0/, { seed: 0 }],
  ['seed=abc', /seed.*"abc"/, { seed: null }],
  ['seed=12.5', /seed.*12.5.*Using 13/, { seed: 13 }],
  ['tune=gravity:1,2,3', /gravity.*"1,2,3"/, { tuning: { gravity: 1.4 } }],
  ['colour=red', /option "colour"/, {}],
])('names what is wrong with %s, and keeps the rest', (query, message, kept) => {
  expect(read(`${query}&beat=50`)).toMatchObject({
    options: { ...kept, beat: { score: 50 } },
    problems: [expect.stringMatching(message)],
  });
});

test.each([
  ['twin,%20fast-ship,', ['fast-ship', 'twin'], []],
  ['laser,spread', ['spread'], [/"laser".*fast-ship/]],
  ['twin,spread', ['twin'], [/both "twin" and "spread"/]],
])('reads the loadout %s', (text, loadout, problems) => {
  const result = readRunOptions(splitLink(`#/invaders?loadout=${text}`).query, invaders, {});
  expect(result).toMatchObject({
    options: { loadout },
    problems: problems.map((each) => expect.stringMatching(each)),
  });
});

test('a game without loadouts says so', () => {
  expect(read('loadout=twin').problems).toEqual([expect.stringMatching(/no loadouts.*"twin"/)]);
});

test('2,000 bad knobs give one message, and the rest of the link counts', () => {
  const knobs = Array.from({ length: 2000 }, (_, index) => `wind${index}:1`);
  expect(read(`tune=${knobs},gravity:2&seed=7`)).toMatchObject({
    options: { seed: 7, tuning: { gravity: 2 } },
    problems: [expect.stringMatching(/2,000 faults.*"wind0"/)],
  });
});
