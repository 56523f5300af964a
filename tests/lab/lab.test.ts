import { expect, test } from 'vitest';
import { Foresight } from '../../src/lab/forecast-cache';
import { dodgeball } from '../../src/games/dodgeball';
import { pinball } from '../../src/games/pinball';
import { Forecaster } from '../../src/sim/forecast';
import { History } from '../../src/sim/history';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { visiting } from '../session/open-session';

const rules = await pinball.loadRules();

/** A ranked ball, two seconds after its launch. */
function inFlight() {
  const player = visiting(pinball, rules);
  const { visit, advance, key, save } = player;
  visit.start();
  key('plunge', true);
  advance(1);
  key('plunge', false);
  advance(2);
  return { ...player, lab: visit.lab, scores: () => save.scores('pinball', 'one-ball') };
}

test.each([
  ['rewound', ({ lab, visit }) => [lab.scrubBy(-10), visit.resume()]],
  ['rewound', ({ lab, visit }) => lab.seek(visit.run.ticks)],
  ['slowed', ({ lab }) => [lab.setSpeed(0.95), lab.setSpeed(1)]],
  ['stepped', ({ lab, visit }) => [lab.step(), visit.resume()]],
  ['prediction', ({ lab }) => [lab.setPredicting(true), lab.setPredicting(false)]],
  ['bot', ({ lab }) => [lab.inviteBot(true), lab.inviteBot(false)]],
  [null, ({ lab }) => lab.setSpeed(2)],
  [null, ({ lab, visit }) => [lab.scrubBy(-2), lab.step(), lab.step(), visit.resume()]],
  [null, ({ lab }) => lab.turn(defaultTuning(rules.knobs))],
  [null, ({ lab, visit }) => [lab.scrubTo(0), lab.scrubTo(Infinity), visit.resume()]],
])('the standing of a run after a use of the lab: %s', (reason, use) => {
  const player = inFlight();
  use(player);
  expect(player.lab.showsPaths).toBe(false);
  player.advance(600);
  expect(player.visit).toMatchObject({ screen: 'over', unranked: reason });
  expect(player.scores()).toHaveLength(reason ? 0 : 1);
});

test('aids last into the next run, until Play ranked drops them', () => {
  const { visit, lab } = inFlight();
  lab.setSpeed(0.5);
  lab.setPredicting(true);
  lab.inviteBot(true);
  visit.start();
  expect([visit.unranked, visit.run.skill]).toEqual(['bot', 'expert']);
  visit.startRanked();
  expect([visit.unranked, visit.run.skill, lab.speed, lab.showsPaths]).toEqual([
    null,
    undefined,
    1,
    false,
  ]);
});

test('speed scales the ticks, and a step is exactly one', () => {
  const { visit, lab, advance } = inFlight();
  const ticksOf = (act) => -visit.run.ticks + (act(), visit.run.ticks);
  lab.setSpeed(0.1);
  expect(ticksOf(() => advance(1))).toBe(24);
  lab.setSpeed(2);
  expect(ticksOf(() => advance(0.051))).toBe(24);
  expect(ticksOf(() => [lab.step(), advance(1), lab.step()])).toBe(2);
  expect(visit.screen).toBe('paused');
});

test("the sliders stay through a look back, and a program's seek brings back the old tuning", () => {
  const { visit, lab, advance } = inFlight();
  const gravities = () => [visit.run.tuning.gravity, visit.choice.tuning.gravity];
  lab.turn({ gravity: 0.5 });
  advance(0.1);
  lab.scrubTo(300);
  expect(gravities()).toEqual([0.5, 0.5]);
  lab.seek(300);
  expect(gravities()).toEqual([1.4, 1.4]);
});

test.each([
  ['a key', ({ key }) => key('left', true)],
  ['a knob', ({ lab }) => lab.turn({ gravity: 2 })],
])('in the past a step follows the recording, until %s changes it', (_, change) => {
  const player = inFlight();
  const { lab, visit } = player;
  lab.scrubTo(300);
  lab.step();
  expect([visit.run.ticks, lab.history.end]).toEqual([301, 720]);
  change(player);
  lab.step();
  expect([visit.run.ticks, lab.history.end]).toEqual([302, 302]);
});

test('a key that is held in a pause is in the forecast, as it is in the run', () => {
  const { visit, key, advance } = inFlight();
  visit.pause();
  key('left', true);
  visit.settleInput();
  const { paths, end } = new Forecaster(visit.run).predict(visit.run.tuning);
  const { body } = paths
    .find(([first]) => first.body.id === 'left')
    .findLast(({ tick }) => tick <= end);
  expect(body.angle).toBeGreaterThan(0);
  const { tick, body: ball } = paths[0].at(-1);
  visit.resume();
  advance((tick - visit.run.ticks) / 240);
  expect(rules.bodies(visit.run.state)[0]).toEqual(ball);
});

test('saving, deleting and undoing act on the preset that was chosen', () => {
  const { lab, visit } = inFlight();
  const { shelf } = lab;
  const gravities = () =>
    Object.fromEntries(shelf.own.map(({ name, tuning }) => [name, tuning.gravity]));
  for (const name of ['A', 'B']) Object.assign(shelf, { name }).save();
  shelf.choose(shelf.own[0]);
  visit.tune('gravity', 3);
  shelf.save();
  expect(gravities()).toEqual({ A: 3, B: 1.4 });
  shelf.undo();
  shelf.delete();
  expect(gravities()).toEqual({ B: 1.4 });
  shelf.choose(shelf.builtIn[2]);
  expect(() => shelf.save()).toThrow('needs a name');
  shelf.undo();
  expect(gravities()).toEqual({ A: 1.4, B: 1.4 });
  shelf.name = 'Moon';
  expect(() => shelf.save()).toThrow('Choose another name');
});

test('a finished run keeps its record through a look back, and is not recorded again', () => {
  const { visit, lab, advance, scores, save } = inFlight();
  advance(600);
  const ending = visit.run.report();
  lab.scrubBy(-500);
  lab.turn({ gravity: 3 });
  expect(visit.screen).toBe('paused');
  lab.scrubTo(Infinity);
  expect(visit).toMatchObject({
    screen: 'over',
    unranked: null,
    honours: { entry: expect.any(Object) },
  });
  expect(visit.run.report()).toEqual(ending);

  lab.seek(600);
  expect(visit.screen).toBe('playing');
  advance(600);
  expect(visit).toMatchObject({ screen: 'over', unranked: 'rewound', honours: { entry: null } });
  expect([scores().length, save.tallies('pinball').games]).toEqual([1, 1]);
});

test('a run that is quit while looking back counts with all that was played', () => {
  const { visit, lab, save } = inFlight();
  lab.scrubTo(0);
  visit.quit();
  expect(save.tallies('pinball')).toMatchObject({ games: 1, seconds: 3 });
});

test('the bot hands back a game in which only the keys are held', () => {
  const { visit, lab, advance, key } = inFlight();
  lab.inviteBot(true);
  for (let tick = 0; tick < 50_000 && !visit.run.input.held.left; tick++) {
    if (visit.screen === 'over') visit.start();
    advance(1 / 240);
  }
  expect(visit.run.input.held.left).toBe(true);
  lab.yieldToPlayer();
  key('right', true);
  advance(1 / 240);
  expect(visit.run.input.held).toMatchObject({ left: false, right: true, plunge: false });
  expect(lab.isBotInvited).toBe(false);
});

test('a replay ends as the run did, and leaves the run alone', () => {
  const { visit, lab, advance, scores } = inFlight();
  advance(600);
  const ending = visit.run.report();
  lab.startReplay();
  const { replay } = lab;
  expect(replay.run.seconds).toBeCloseTo(Math.max(0, ending.seconds - 6));
  for (let frame = 0; frame < 600 && lab.replay; frame++) {
    expect([visit.screen, visit.run.report().hash]).toEqual(['over', ending.hash]);
    advance(1 / 30);
  }
  expect([lab.replay, replay.run.report(), scores().length]).toEqual([null, ending, 1]);
});

test('forecasts take turns in play, and are both exact in a pause', () => {
  const { visit, advance } = inFlight();
  const { run } = visit;
  const foresight = new Foresight();
  visit.tune('gravity', 2);
  foresight.update(run, false);
  for (let frame = 1; frame <= 5; frame++) {
    advance(1 / 60);
    foresight.update(run, false);
    expect(foresight.version).toBe(2 + frame);
  }
  foresight.update(run, true);
  const exact = new Forecaster(run);
  expect(foresight.tuned).toEqual(exact.predict(run.tuning));
  expect(foresight.usual).toEqual(exact.predict(defaultTuning(rules.knobs)));
  expect(foresight.usual).not.toEqual(foresight.tuned);
});

test('history keeps the last ten minutes, and no more', async () => {
  const calm = await dodgeball.loadRules();
  const tuning = { ...defaultTuning(calm.knobs), startingChance: 0, ramp: 0 };
  const run = new Run(calm, { seed: 1, mode: 'freshman', tuning }, 'expert');
  const history = new History(run);
  const hashes = [];
  while (run.seconds < 700.5 && !run.isOver) {
    if (run.ticks % 240 === 0) hashes.push(run.report().hash);
    history.tick();
  }
  expect([history.start / 240, history.end / 240]).toEqual([100, 700.5]);
  history.seek(history.start);
  expect(run.report().hash).toBe(hashes[100]);
});

test("pinball's planets have their surface gravity down a 6.5° slope", () => {
  const gravity = (name) => rules.lab.presets.find((preset) => preset.name === name).tuning.gravity;
  expect(['Real table', 'Moon', 'Jupiter'].map(gravity)).toEqual([1.11, 0.18, 2.81]);
});
