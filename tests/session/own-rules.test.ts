// A mode without stages that has rules and a presentation of its own.
import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { dot } from '../../docs/example-game';
import { defineGame } from '../../src/games/contract/game';
import { GameLoader } from '../../src/session/game-loader';
import { rulesIn } from '../../src/sim/trial';
import { chooseMode } from '../../src/ui/screens/game/choose';
import { openSession } from './open-session';

const usual = await dot.loadRules();
const heavy = { ...usual, knobs: { gravity: { ...usual.knobs.gravity, default: 2 } } };
const nothing = () => {};

const presentation = {
  // oxlint-disable-next-line require-yield -- It has nothing to build.
  *view() {
    return { reset: nothing, blended: [], rig: {} };
  },
};
const loadPresentation = async () => presentation;

const game = defineGame({
  ...dot,
  modes: [
    ...dot.modes,
    { id: 'second', title: 'Second', summary: '' },
    { id: 'co-op', title: 'Co-op', summary: '', hasStages: true, twoPlayers: {} },
    {
      id: 'very-heavy',
      title: 'Very heavy',
      summary: '',
      own: { loadRules: async () => heavy, loadPresentation },
    },
  ],
  loadPresentation,
});

test('the loader builds it apart from the modes that share the game’s rules, and keeps both', async () => {
  const renderer = {
    graphics: signal({}),
    *upload() {},
    compile: nothing,
    cinematicCamera: nothing,
    autoQuality: { excuse: nothing },
  };
  const loader = new GameLoader(async () => renderer, nothing);
  const load = (mode) => loader.load(game, new AbortController().signal, { mode, stage: null });
  const [first, own] = [await load('classic'), await load('very-heavy')];
  expect([first.rules, own.rules]).toEqual([usual, heavy]);
  expect(own.presenter.run).toMatchObject({
    setup: { mode: 'very-heavy' },
    tuning: { gravity: 2 },
  });
  expect(await load('second')).toBe(first);
  expect(await load('very-heavy')).toBe(own);
});

test.each([
  ['classic', 'second', false],
  ['classic', 'very-heavy', true],
  ['very-heavy', 'classic', true],
  ['very-heavy', 'very-heavy', false],
])('going from %s to %s needs another session: %s', async (from, to, isAnother) => {
  const { session, save } = openSession(game, await game.loadRules(null, from), { mode: from });
  const loadStage = vi.fn();
  chooseMode({ session, services: { save }, loadStage }, to, nothing);
  const asked = loadStage.mock.calls.map(([selection]) => selection);
  expect(asked).toEqual(isAnother ? [{ mode: to, stage: null }] : []);
  expect(session.mode.id).toBe(isAnother ? from : to);
});

test('its defaults are ranked, and only a knob that was turned follows the player there', () => {
  const { next } = openSession(game, usual).session;
  const follow = () => {
    const { session, address } = openSession(game, heavy, { mode: 'very-heavy' });
    session.next.follow(next);
    return [session.options.tuning.gravity, session.nextUnranked, address.hash];
  };
  expect(follow()).toEqual([2, null, '#/dot?mode=very-heavy']);
  next.setKnobs({ gravity: 3 });
  expect(follow()).toEqual([3, 'tuned', '#/dot?mode=very-heavy&tune=gravity:3']);
});

test('in place of two people, a bot plays the solo mode that has the same rules', async () => {
  const stage = await game.stages.load('zigzag');
  const rules = await game.loadRules(stage);
  const { session } = openSession(game, rules, { mode: 'co-op' }, undefined, stage);
  expect(session.next.soloMode).toBe('course');
});

test('a worker finds its rules by the mode’s name', async () => {
  const module = { rules: usual, veryHeavyRules: heavy };
  expect(await rulesIn(module, { mode: 'very-heavy' })).toBe(heavy);
  expect(await rulesIn(module, { mode: 'second' })).toBe(usual);
});
