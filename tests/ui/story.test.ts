// The results' story: the log of a run, what is marked on its chart, and its sentence.
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { chomp } from '../../src/games/chomp';
import { pinball } from '../../src/games/pinball';
import { recordingOf } from '../../src/recordings/recording';
import { scrubTo } from '../../src/session/rewind';
import { History } from '../../src/sim/history';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { ticks } from '../../src/sim/time';
import { overlaps, placeLabel } from '../../src/ui/screens/game/story/labels';
import {
  marksOf,
  scoresAt,
  startOf,
  withEarlierPart,
} from '../../src/ui/screens/game/story/outline';
import { recapOf } from '../../src/ui/screens/game/story/recap';
import { targetFor } from '../../src/ui/screens/game/story/target';
import { openSession, playByKeys } from '../session/open-session';

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

async function started(game, options, store) {
  const player = openSession(game, await game.loadRules(), options, store);
  player.session.start();
  return player;
}

/** Each row is a time in seconds, and then the scores. */
function outlineOf(...rows) {
  const standings = rows.map(([seconds, ...scores]) => ({
    tick: ticks(seconds),
    scores,
    player: 0,
  }));
  return { standings, moments: [] };
}

test('a rewind drops the points and moments that are played over', async () => {
  const player = await started(chomp, { seed: 3 });
  const { session, advance } = player;
  const { log } = session.history;
  advance(600);
  const [first, second] = log.moments;
  expect([first.label, second.label, session.phase]).toEqual(['Caught', 'Caught', 'over']);
  scrubTo(session, second.tick - 2);
  session.resume();
  advance(1 / 240);
  expect(log.moments).toEqual([first]);
  expect(scoresAt(log, Infinity)).toEqual([0, 1]);
});

test('a continued run gets its first part back from its recording', async () => {
  const before = await started(chomp, { seed: 3 });
  playByKeys(before, 30);
  before.session.pause();
  const { session, save, advance } = openSession(chomp, await chomp.loadRules(), {}, before.store);
  session.continueRun(save.runs.all[0].id);
  await session.attempt.storedTape.busy;
  session.resume();
  advance(600);
  const { log } = session.history;
  expect(startOf(log)).toBe(ticks(30));
  const recording = recordingOf(session.loaded, session.history);
  const whole = finish(withEarlierPart(log, session.run.rules, recording));
  const earlier = before.session.history.log;
  expect(earlier.moments.length).toBeGreaterThan(1);
  expect(whole.moments).toEqual([...earlier.moments, ...log.moments]);
  expect(whole.standings).toEqual([...earlier.standings, ...log.standings]);
});

test('players who take turns each have their own score and their own lost ball', async () => {
  const { session, advance } = openSession(pinball, await pinball.loadRules(), {
    seed: 3,
    players: 3,
  });
  session.start('idle');
  advance(600);
  const { log } = session.history;
  const lost = log.moments.filter(({ type }) => type === 'ballLost');
  expect(lost.map(({ player }) => player)).toEqual([0, 1, 2]);
  expect(scoresAt(log, lost[0].tick).map(Math.sign)).toEqual([1, 0, 0]);
  expect(Math.max(...scoresAt(log, Infinity))).toBe(session.run.report().score);
});

test('a game that declares no moments gets the lab’s good and bad landmarks', async () => {
  const rules = await pinball.loadRules();
  const setup = { seed: 3, mode: 'one-ball', tuning: defaultTuning(rules.knobs) };
  const history = new History(new Run(rules, setup, 'idle'));
  while (!history.run.isOver) history.tick();
  const labels = history.log.moments.map(({ label }) => label);
  expect(labels).toContain('Drain');
  expect(labels).not.toContain('Launch');
});

test.each(CATALOGUE)('every moment that $title declares has a name in some mode', async (game) => {
  const named = new Set();
  for (const { id, hasStages } of game.modes) {
    const { lab } = await game.loadRules(hasStages ? game.stages.defaultId : null, id);
    for (const [type, { label, largest }] of Object.entries(game.stats.moments ?? {}))
      if (label ?? largest ?? lab.landmarks[type]) named.add(type);
  }
  expect([...named].toSorted()).toEqual(Object.keys(game.stats.moments ?? {}).toSorted());
});

test('one of each kind is marked first, the last setback before earlier ones, and only the largest drop', () => {
  const at = (tick, type, tone, size) => ({ tick, type, label: type, tone, size, player: 0 });
  const moments = [
    at(1, 'lost', 'bad'),
    at(2, 'drop', 'good', 3),
    at(3, 'drop', 'good', 9),
    at(4, 'lost', 'bad'),
  ];
  const marks = marksOf({ moments, standings: [], kinds: { lost: {}, drop: {} } });
  expect(marks.map(({ label, tick }) => `${label} ${tick}`)).toEqual([
    'lost 4',
    'drop ×9 3',
    'lost 1',
  ]);
});

test('labels that want one place keep apart and on the chart, or are left out', () => {
  const [area, boxes] = [{ width: 200, height: 80 }, []];
  for (let count = 0; count < 9; count++) {
    const box = placeLabel({ x: 198, y: 40 }, { width: 60, height: 16 }, area, boxes, boxes);
    if (box) boxes.push(box);
  }
  expect(boxes).toHaveLength(2);
  expect(overlaps(boxes[0], boxes[1])).toBe(false);
  expect(boxes.map(({ x }) => x)).toEqual([140, 140]);
});

const STEADY = Array.from({ length: 61 }, (_, second) => [second, 10 * second]);
const BEST = { score: 500, noun: 'your best' };

test.each([
  [[[0, 0]], undefined, 'You did not score in 1:00.'],
  [STEADY, BEST, 'You averaged 600 points a minute, and passed your best by 100.'],
  [
    [
      [0, 0],
      [20, 100],
      [60, 500],
    ],
    undefined,
    'The finish brought 80% of your score.',
  ],
  [
    [
      [0, 0],
      [5, 100],
      [41, 400],
    ],
    BEST,
    'You made 75% of your score in the 12 seconds from 0:30, and ended 100 short of your best.',
  ],
  [[[50, 70]], { score: 90 }, 'You scored 70 points in 1:00.'],
  [
    [
      [0, 0, 0],
      [9, 0, 2],
      [20, 2, 2],
      [45, 3, 2],
    ],
    undefined,
    'Ann came back from 2 behind, and led from 0:45 on.',
  ],
  [
    [
      [0, 0, 0],
      [9, 0, 2],
    ],
    undefined,
    'Bo never trailed, and finished 2 ahead.',
  ],
  [
    [
      [0, 0, 0],
      [9, 4, 4],
    ],
    undefined,
    'It ended level, at 4.',
  ],
])('a run is summed up in a sentence: %#', (rows, target, sentence) => {
  const names = ['Ann', 'Bo'].slice(0, rows[0].length - 1);
  expect(recapOf(outlineOf(...rows), ticks(60), names, target)).toBe(sentence);
});

test('the line is the nearest thing left to beat, or else the best that was beaten', async () => {
  const player = await started(pinball, {});
  const { session, save } = player;
  const entry = { score: 1, seconds: 1, outcome: 'lost', date: '2026-01-01T00:00:00.000Z' };
  save.record('pinball', 'one-ball', entry);
  playByKeys(player, 600, 'idle');
  const { score } = session.run.report();
  const target = (medals) => targetFor(session, save, medals);
  expect(target([score, score + 1, score + 2])).toMatchObject({
    label: 'Silver',
    score: score + 1,
  });
  expect(target([100 * score])).toMatchObject({ label: 'Old best', score: 1 });
  save.record('pinball', 'one-ball', { ...entry, score: score + 1 });
  expect(target([score + 2])).toMatchObject({ label: 'Best', score: score + 1 });
});
