import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { RunPresenter } from '../../src/session/run-presenter';
import { findScene } from '../../src/showcase/find-scene';
import { Showcase } from '../../src/showcase/showcase';
import { CATALOGUE } from '../../src/games/catalogue';
import { placeInRow } from '../../src/hall/view/row';
import { defaultTuning } from '../../src/sim/knobs';
import { seeded, uniform } from '../../src/sim/random';

const nothing = () => {};
const services = {
  speaker: { play: nothing, keepPlaying: nothing, keepHumming: nothing },
  onChange: nothing,
};
const view = { reset: nothing, react: nothing, blended: [] };
const loadedGames = [];

function searchToEnd(...request) {
  const search = findScene(...request);
  let footage;
  while (!footage) footage = search.next().value;
  return footage;
}

beforeAll(async () => {
  for (const game of CATALOGUE) {
    const [rules, presentation] = await Promise.all([game.loadRules(), game.loadPresentation()]);
    const usual = { mode: game.modes[0].id, tuning: defaultTuning(rules.knobs), loadout: [] };
    const presenter = new RunPresenter(rules, view, usual);
    loadedGames.push({ game, rules, presentation, presenter });
  }
});

// The showcase draws its seeds at random.
beforeEach(() => {
  const random = seeded(1);
  vi.spyOn(Math, 'random').mockImplementation(() => uniform(random));
});

test.each(CATALOGUE.map(({ id }, index) => [id, index]))(
  'a scene of %s opens ripe, lasts, and has its highlights where the scout saw them',
  (_, index) => {
    const { showcase } = loadedGames[index].presentation;
    let [run, highlights] = [null, []];
    while (highlights.length === 0) ({ run, highlights } = searchToEnd(loadedGames[index], 20));
    expect(showcase.isReady(run.state)).toBe(true);
    const seen = [];
    run.playUntil(
      run.seconds + 20,
      ({ type }) => showcase.highlights.includes(type) && seen.push(run.ticks),
    );
    expect(run.isOver).toBe(false);
    expect(seen).toEqual(expect.arrayContaining(highlights));
  },
);

test('a scene with a spoiler in it is passed over', () => {
  const { rules, presentation } = loadedGames[0];
  const eventsWithout = (spoiler) =>
    Array.from({ length: 3 }).flatMap(() => {
      const { run } = searchToEnd(
        { rules, presentation: { showcase: { ...presentation.showcase, spoiler } } },
        8,
      );
      const types = [];
      run.playUntil(run.seconds + 8, ({ type }) => types.push(type));
      return types;
    });
  expect(eventsWithout('multiballOver')).toContain('rampMade');
  expect(eventsWithout('rampMade')).not.toContain('rampMade');
});

test('a lap shows every game, slows but never stops, and sweeps gravity from the Moon to Jupiter', async () => {
  const journey = new AbortController();
  const showcase = (await Showcase.open(loadedGames, services, journey.signal)).begin();
  const [scenes, paces, gravities] = [[showcase.loaded.game.id], [], []];
  while (scenes.length < CATALOGUE.length + 2) {
    await showcase.sceneSearch;
    const { run } = showcase;
    const { seconds } = run;
    showcase.advance(0.05);
    if (showcase.run !== run) scenes.push(showcase.loaded.game.id);
    else if (!run.isOver) paces.push((run.seconds - seconds) / 0.05);
    if (showcase.gravity !== null && showcase.run === run) gravities.push(run.tuning.gravity / 1.4);
  }
  journey.abort();
  const ids = CATALOGUE.map(({ id }) => id);
  expect(scenes).toEqual([...ids.toSpliced(Math.ceil(ids.length / 2), 0, 'pinball'), 'pinball']);
  expect([Math.min(...paces), Math.max(...paces)]).toEqual([
    expect.closeTo(0.25, 1),
    expect.closeTo(1, 0),
  ]);
  expect(gravities).toEqual(gravities.toSorted((a, b) => a - b));
  expect([gravities[0], gravities.at(-1)]).toEqual([expect.closeTo(0.165), expect.closeTo(2.53)]);
});

test('the gravity scene is rehearsed with its sweep, which stops when the player takes over', () => {
  const { run } = searchToEnd(loadedGames[0], 20, true);
  const [types, taken] = [[], run.fork()];
  run.playUntil(run.seconds + 20, ({ type }) => types.push(type));
  expect(types).not.toContain('multiballOver');
  expect(run.tuning.gravity).toBeCloseTo(2.53 * 1.4);
  taken.detachBot();
  taken.playUntil(taken.seconds + 5);
  expect(taken.tuning.gravity).toBeCloseTo(0.165 * 1.4);
});

test("pinball's machine in the hall is always in multiball", () => {
  const { rules, presentation } = loadedGames[0];
  const { mode, shortcut } = presentation.showcase;
  const usual = { mode, tuning: defaultTuning(rules.knobs), loadout: [], shortcut };
  const presenter = new RunPresenter(rules, view, usual);
  const [runs, counts] = [new Set(), []];
  while (runs.size < 2) {
    presenter.advance(0.1);
    runs.add(presenter.run);
    counts.push(presenter.run.state.balls.length);
    expect(presenter.run.state.voyage.turn.multiball).not.toBeNull();
  }
  expect(counts.filter((count) => count > 1).length / counts.length).toBeGreaterThan(0.85);
});

test('a showcase that is left before it opens puts nothing on any screen', async () => {
  const { run } = loadedGames[0].presenter;
  const journey = new AbortController();
  const opening = Showcase.open(loadedGames, services, journey.signal);
  journey.abort();
  await expect(opening).rejects.toThrow('aborted');
  expect(loadedGames[0].presenter.run).toBe(run);
});

test('a game that throws in rehearsal is passed over', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(nothing);
  const fault = new Error('Out of chalk');
  const isReady = () => {
    throw fault;
  };
  const [first, second] = loadedGames.slice(1);
  const broken = {
    ...first,
    presentation: { showcase: { ...first.presentation.showcase, isReady } },
  };
  const journey = new AbortController();
  const showcase = (await Showcase.open([broken, second], services, journey.signal)).begin();
  journey.abort();
  expect(showcase.loaded).toBe(second);
  expect(logged.mock.calls).toEqual([[fault]]);
});

test.each([1, 5, 6])('a row of %d machines is centred, with a place for each', (count) => {
  const places = Array.from({ length: count }, (_, index) => placeInRow(index, count));
  expect(places.toSorted((a, b) => a - b)).toEqual(
    places.map((_, index) => index - (count - 1) / 2),
  );
});
