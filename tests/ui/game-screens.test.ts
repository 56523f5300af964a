// Which of a game's screens is up, and what each does with a command.
import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { dodgeball } from '../../src/games/dodgeball';
import { pinball } from '../../src/games/pinball';
import { gameScreens } from '../../src/ui/screens/game';
import { guideScreen } from '../../src/ui/screens/game/guide';
import { openSession } from '../session/open-session';

async function open(game, flight = null) {
  const { session, speaker, key, save } = openSession(game, await game.loadRules(), { seed: 3 });
  const menu = { confirm: vi.fn(), up: vi.fn(), down: vi.fn(), left: vi.fn(), right: vi.fn() };
  const services = { speaker, navigator: { menu }, isLabOpen: signal(false) };
  const lab = { advance: vi.fn(), leave: vi.fn() };
  const screen = gameScreens({ session, services, lab, flight });
  return {
    session,
    screen,
    key,
    save,
    lab,
    services,
    press: (command) => screen.value.commands()[command](),
    takes: (command) => command in screen.value.commands(),
    advance: (seconds) => screen.value.advance(seconds, Infinity),
  };
}

function score({ session, key, advance }) {
  key('plunge', true);
  advance(1);
  key('plunge', false);
  while (session.run.report().score === 0) advance(0.1);
}

test('a restart asks first when there are points, and forgets the question when play goes on', async () => {
  const player = await open(pinball);
  const { session, screen, press, advance } = player;
  const now = () => [screen.value.name, session.run.ticks > 0];
  press('restart');
  advance(0.5);
  press('restart');
  expect(now()).toEqual(['playing', false]);
  score(player);
  press('restart');
  press('back');
  expect(now()).toEqual(['playing', true]);
  press('pause');
  press('restart');
  expect(now()).toEqual(['paused', true]);
  press('restart');
  expect(now()).toEqual(['playing', false]);
});

test('with the lab open a pause has no menu, and Esc first returns from the past', async () => {
  const { session, screen, press, takes, advance } = await open(pinball);
  session.start();
  advance(2);
  press('pause');
  expect([takes('down'), takes('backSecond')]).toEqual([true, false]);
  press('tune');
  expect([takes('down'), screen.value.inputMode]).toEqual([false, 'preview']);
  press('backSecond');
  expect(session.run.seconds).toBe(1);
  press('back');
  expect([screen.value.name, session.run.seconds]).toEqual(['paused', 2]);
  press('back');
  expect(screen.value.name).toBe('playing');
});

test.each([
  ['pinball', pinball, false],
  ['dodgeball', dodgeball, true],
])('the end of %s is guarded for a second, and then has its menu', async (_, game, locks) => {
  const { session, screen, takes, advance } = await open(game);
  const state = () => [
    screen.value.inputMode ?? 'menu',
    Boolean(screen.value.isLocked),
    takes('down'),
  ];
  session.start('idle');
  while (screen.value.name === 'playing') advance(0.1);
  advance(0.8);
  expect(state()).toEqual(['guarded', locks, false]);
  advance(0.3);
  expect(state()).toEqual(['menu', false, true]);
});

test('any press ends a replay', async () => {
  const { session, press, takes, advance } = await open(dodgeball);
  session.start('idle');
  advance(600);
  expect(takes('any')).toBe(false);
  session.startReplay();
  expect(takes('restart')).toBe(false);
  press('any');
  expect([session.replay.value, takes('restart')]).toEqual([null, true]);
});

test.each([
  [true, 1],
  [false, undefined],
])(
  'a screen that is left is locked, and its run counts if it is kept: %s',
  async (isKept, games) => {
    const { session, screen, save, lab, advance } = await open(pinball);
    session.startRanked();
    advance(2);
    screen.value.leave(isKept);
    expect([screen.value.isLocked, save.tallies('pinball').games]).toEqual([true, games]);
    expect(lab.leave).toHaveBeenCalledOnce();
  },
);

test('the flight from the hall goes on under the guide, and ends under the settings or in play', async () => {
  const newFlight = () => ({ hasLanded: false, advance: vi.fn(), land: vi.fn() });
  const [flight, other] = [newFlight(), newFlight()];
  const { session, services, lab, screen } = await open(pinball, flight);
  guideScreen({ session, services, lab, flight }).advance(0.1, Infinity);
  expect([flight.advance.mock.calls, flight.land.mock.calls]).toEqual([[[0.1]], []]);
  screen.value.suspend();
  (await open(pinball, other)).session.start();
  expect([flight.land.mock.calls.length, other.land.mock.calls.length]).toEqual([1, 1]);
});
