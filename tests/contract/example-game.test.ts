// A game that provides only what is required gets the rest from the host.
import { expect, test } from 'vitest';
import { dot } from '../../docs/example-game';
import { defaultShowcase } from '../../src/games/contract/showcase';
import { Lab } from '../../src/lab/lab';
import { findScene } from '../../src/showcase/find-scene';
import { readHud } from '../../src/ui/hud/hud';
import { openSession, playByKeys } from '../session/open-session';

const rules = await dot.loadRules();

test('it is played, shown in the HUD and the lab, and recorded', () => {
  const { session, save, advance, key } = openSession(dot, rules);
  session.start();
  key('right', true);
  advance(0.5);
  const { run } = session;
  expect(readHud(session)).toMatchObject({ score: run.state.score, outcome: null });
  expect(run.labKit.shapes(run.state).map(({ radius }) => radius)).toEqual([0.3, 0.2]);
  expect(new Lab(session, save).presets.builtIn.map(({ name }) => name)).toEqual(['Default']);
  key('right', false);
  playByKeys({ session, advance }, 61);
  expect(save.scores('dot', 'classic')).toMatchObject([{ seconds: 60 }]);
  expect(save.tallies('dot')).toMatchObject({ games: 1 });
});

test('it has a showcase scene, even where it ends before the scene would', () => {
  const showcase = defaultShowcase('classic');
  const brief = { ...rules, isOver: ({ tick }) => tick >= 100 };
  const search = findScene({ rules: brief, showcase }, {}, 20, 1);
  let step = search.next();
  for (let left = 100_000; !step.done && left > 0; left--) step = search.next();
  expect(step.value?.run.isOver).toBe(false);
});
