import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { blindGame, blindLoader, openShowcase, playScene } from './loaded-games';

test('two laps show every game, and each scene reaches its climax with every caption', async (context) => {
  const games = CATALOGUE.map(({ id }) => blindGame(id));
  const scenes = (await Promise.all(games.map((game) => game.loadTour()))).flat();
  const showcase = await openShowcase(context, games);
  for (let lap = 0; lap < 2; lap++) {
    const [shown, captions] = [new Set(), new Set()];
    let climaxes = 0;
    for (let left = scenes.length; left > 0; left--) {
      const { loaded, run } = showcase;
      const scene = scenes.find(({ stage }) => stage && stage === loaded.stage?.id);
      let isReached = false;
      loaded.presenter.onEvent = (event) => (isReached ||= scene?.isClimax?.(event, run));
      shown.add(loaded.game.id);
      const seconds = await playScene(showcase, () => captions.add(showcase.caption));
      expect(seconds).toBeLessThan(20.2);
      if (isReached) climaxes++;
    }
    expect([...shown]).toEqual(CATALOGUE.map(({ id }) => id));
    expect(climaxes).toBe(scenes.filter(({ isClimax }) => isClimax).length);
    const written = scenes.flatMap(({ shots = [] }) => shots.map(({ caption }) => caption));
    expect([...captions]).toEqual(expect.arrayContaining(written));
  }
});

test("pinball's cabinet in the hall is always in multiball", async () => {
  const { signal } = new AbortController();
  const { presenter } = await blindLoader().load(blindGame('pinball'), signal);
  const [runs, counts] = [new Set(), []];
  while (runs.size < 2) {
    presenter.advance(0.1);
    runs.add(presenter.run);
    counts.push(presenter.run.state.balls.length);
    expect(presenter.run.state.threeBall.turn.multiball).not.toBeNull();
  }
  expect(counts.filter((count) => count > 1).length / counts.length).toBeGreaterThan(0.85);
});
