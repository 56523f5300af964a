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
])('%j names the page %j', (hash, page) => {
  expect(splitLink(hash).page).toBe(page);
});

test.each([
  'mode=three-ball&seed=7&tune=gravity:2.5,elasticity:0.9&beat=1200',
  'beat=1200&tune=gravity%3A2.5%2C%20elasticity%3A0.9,&seed=7&mode=three-ball',
])('reads all of %s', (query) => {
  expect(read(query)).toMatchObject({
    options: {
      mode: 'three-ball',
      seed: 7,
      beat: 1200,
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
  ['colour=red', /option "colour"/, {}],
])('names what is wrong with %s, and keeps the rest', (query, message, kept) => {
  expect(read(`${query}&beat=50`)).toMatchObject({
    options: { ...kept, beat: 50 },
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
