import { expect, test } from 'vitest';
import { ForecastCache } from '../../src/lab/forecast-cache';
import { Lab } from '../../src/lab/lab';
import { scrubBy, scrubTo, seek, step } from '../../src/session/rewind';
import { dodgeball } from '../../src/games/dodgeball';
import { pinball } from '../../src/games/pinball';
import { Forecaster } from '../../src/sim/forecast';
import { History } from '../../src/sim/history';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { openSession } from '../session/open-session';

const rules = await pinball.loadRules();

/** A ranked ball, two seconds after its launch. */
function inFlight() {
  const player = openSession(pinball, rules);
  const { session, advance, key, save } = player;
  session.start();
  key('plunge', true);
  advance(1);
  key('plunge', false);
  advance(2);
  return {
    ...player,
    lab: new Lab(session, save),
    scores: () => save.scores('pinball', 'one-ball'),
  };
}

test.each([
  ['rewound', ({ session }) => [scrubBy(session, -10), session.resume()]],
  ['rewound', ({ session }) => seek(session, session.run.ticks)],
  [
    'slowed',
    ({ session, advance }) => [
      session.assist({ speed: 0.95 }),
      advance(0.1),
      session.assist({ speed: 1 }),
    ],
  ],
  [null, ({ session }) => [session.assist({ speed: 0.95 }), session.assist({ speed: 1 })]],
  ['stepped', ({ session }) => [step(session), session.resume()]],
  ['prediction', ({ lab }) => [lab.setPredicting(true), lab.setPredicting(false)]],
  ['bot', ({ session }) => [session.inviteBot(true), session.inviteBot(false)]],
  ['slowed', ({ speed }) => (speed.value = 0.5)],
  [null, ({ session }) => session.assist({ speed: 2 })],
  [null, ({ session }) => [scrubBy(session, -2), step(session), step(session), session.resume()]],
  [null, ({ lab }) => lab.turn(defaultTuning(rules.knobs))],
  [null, ({ session }) => [scrubTo(session, 0), scrubTo(session, Infinity), session.resume()]],
])('the ranking of a run after a use of the lab: %s', (reason, use) => {
  const player = inFlight();
  use(player);
  expect(player.lab.showsPaths).toBe(false);
  player.advance(600);
  expect(player.session).toMatchObject({ phase: 'over', unranked: reason });
  expect(player.scores()).toHaveLength(reason ? 0 : 1);
});

test('aids last into the next run, until Play ranked drops them', () => {
  const { session, lab } = inFlight();
  session.assist({ speed: 0.5 });
  lab.setPredicting(true);
  session.inviteBot(true);
  session.start();
  expect([session.unranked, session.run.skill]).toEqual(['bot', 'expert']);
  session.startRanked();
  expect([
    session.unranked,
    session.run.skill,
    session.assists.value.speed,
    lab.showsPaths,
  ]).toEqual([null, undefined, 1, false]);
});

test('speed scales the ticks, and a step is exactly one', () => {
  const { session, advance } = inFlight();
  const ticksOf = (act) => -session.run.ticks + (act(), session.run.ticks);
  session.assist({ speed: 0.1 });
  expect(ticksOf(() => advance(1))).toBe(24);
  session.assist({ speed: 2 });
  expect(ticksOf(() => advance(0.051))).toBe(24);
  expect(ticksOf(() => [step(session), advance(1), step(session)])).toBe(2);
  expect(session.phase).toBe('paused');
});

test("the sliders stay through a look back, and a program's seek brings back the old tuning", () => {
  const { session, lab, advance } = inFlight();
  const gravities = () => [session.run.tuning.gravity, session.options.tuning.gravity];
  lab.turn({ gravity: 0.5 });
  advance(0.1);
  scrubTo(session, 300);
  expect(gravities()).toEqual([0.5, 0.5]);
  seek(session, 300);
  expect(gravities()).toEqual([1.4, 1.4]);
});

test.each([
  ['a key', ({ key }) => key('left', true)],
  ['a knob', ({ lab }) => lab.turn({ gravity: 2 })],
])('in the past a step follows the recording, until %s changes it', (_, change) => {
  const player = inFlight();
  const { session } = player;
  scrubTo(session, 300);
  step(session);
  expect([session.run.ticks, session.history.end]).toEqual([301, 720]);
  change(player);
  step(session);
  expect([session.run.ticks, session.history.end]).toEqual([302, 302]);
});

test('a key that is held in a pause is in the forecast, as it is in the run', () => {
  const { session, key, advance } = inFlight();
  session.pause();
  key('left', true);
  session.settleInput();
  const { paths, end } = new Forecaster(session.run).predict(session.run.tuning);
  const { body } = paths
    .find(([first]) => first.body.id === 'left')
    .findLast(({ tick }) => tick <= end);
  expect(body.angle).toBeGreaterThan(0);
  const { tick, body: ball } = paths[0].at(-1);
  session.resume();
  advance((tick - session.run.ticks) / 240);
  expect(rules.bodies(session.run.state)[0]).toEqual(ball);
});

test('saving, deleting and undoing act on the preset that was chosen', () => {
  const { lab, session } = inFlight();
  const { presets } = lab;
  const gravities = () =>
    Object.fromEntries(presets.own.map(({ name, tuning }) => [name, tuning.gravity]));
  for (const name of ['A', 'B']) {
    presets.name.value = name;
    presets.save();
  }
  presets.choose(presets.own[0]);
  session.tune({ gravity: 3 });
  presets.save();
  expect(gravities()).toEqual({ A: 3, B: 1.4 });
  presets.undo();
  presets.delete();
  expect(gravities()).toEqual({ B: 1.4 });
  presets.choose(presets.builtIn[2]);
  expect(() => presets.save()).toThrow('needs a name');
  presets.undo();
  expect(gravities()).toEqual({ A: 1.4, B: 1.4 });
  presets.name.value = 'Moon';
  expect(() => presets.save()).toThrow('Choose another name');
});

test('a finished run keeps its record through a look back, and is not recorded again', () => {
  const { session, lab, advance, scores, save } = inFlight();
  advance(600);
  const ending = session.run.report();
  scrubBy(session, -500);
  lab.turn({ gravity: 3 });
  expect(session.phase).toBe('paused');
  scrubTo(session, Infinity);
  expect(session).toMatchObject({
    phase: 'over',
    unranked: null,
    ranking: { newRecords: { entry: expect.any(Object) } },
  });
  expect(session.run.report()).toEqual(ending);

  seek(session, 600);
  expect(session.phase).toBe('playing');
  advance(600);
  expect(session).toMatchObject({
    phase: 'over',
    unranked: 'rewound',
    ranking: { newRecords: { entry: null } },
  });
  expect([scores().length, save.tallies('pinball').games]).toEqual([1, 1]);
});

test('a run that is quit while looking back counts with all that was played', () => {
  const { session, save } = inFlight();
  scrubTo(session, 0);
  session.quit();
  expect(save.tallies('pinball')).toMatchObject({ games: 1, seconds: 3 });
});

test('the bot hands back a game in which only the keys are held', () => {
  const { session, advance, key } = inFlight();
  session.inviteBot(true);
  for (let tick = 0; tick < 50_000 && !session.run.input.held.left; tick++) {
    if (session.phase === 'over') session.start();
    advance(1 / 240);
  }
  expect(session.run.input.held.left).toBe(true);
  session.yieldToPlayer();
  key('right', true);
  advance(1 / 240);
  expect(session.run.input.held).toMatchObject({ left: false, right: true, plunge: false });
  expect(session.assists.value.isBotInvited).toBe(false);
});

test('a replay ends as the run did, and leaves the run alone', () => {
  const { session, advance, scores } = inFlight();
  advance(600);
  const ending = session.run.report();
  session.startReplay();
  const replay = session.replay.value;
  expect(replay.run.seconds).toBeCloseTo(Math.max(0, ending.seconds - 6));
  for (let frame = 0; frame < 600 && session.replay.value; frame++) {
    expect([session.phase, session.run.report().hash]).toEqual(['over', ending.hash]);
    advance(1 / 30);
  }
  expect([session.replay.value, replay.run.report(), scores().length]).toEqual([null, ending, 1]);
});

test('forecasts take turns in play, and are both exact in a pause', () => {
  const { session, advance } = inFlight();
  const { run } = session;
  const forecasts = new ForecastCache();
  session.tune({ gravity: 2 });
  forecasts.update(run, false);
  for (let frame = 1; frame <= 5; frame++) {
    advance(1 / 60);
    forecasts.update(run, false);
    expect(forecasts.version).toBe(2 + frame);
  }
  forecasts.update(run, true);
  const exact = new Forecaster(run);
  expect(forecasts.tuned).toEqual(exact.predict(run.tuning));
  expect(forecasts.usual).toEqual(exact.predict(defaultTuning(rules.knobs)));
  expect(forecasts.usual).not.toEqual(forecasts.tuned);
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

test('a turned knob shows the paths for a while in play, and for the whole of a pause', () => {
  const { session, lab } = inFlight();
  const showsAfter = (seconds) => (lab.advance(seconds), lab.showsPaths);
  lab.turn({ gravity: 2 });
  session.pause();
  expect(showsAfter(10)).toBe(true);
  session.resume();
  expect([showsAfter(1), showsAfter(1)]).toEqual([true, false]);
  lab.turn({ gravity: 3 });
  session.start();
  expect(lab.showsPaths).toBe(false);
});
