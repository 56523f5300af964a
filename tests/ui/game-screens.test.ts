// Which of a game's screens is up, and what each does with a command.
import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { chomp } from '../../src/games/chomp';
import { dodgeball } from '../../src/games/dodgeball';
import { pinball } from '../../src/games/pinball';
import { Bindings } from '../../src/input/bindings';
import { Presses } from '../../src/input/presses';
import { gameScreens } from '../../src/ui/screens/game';
import { guideScreen } from '../../src/ui/screens/game/guide';
import { openSession } from '../session/open-session';

async function open(game, flight = null) {
  const { session, speaker, key, save } = openSession(game, await game.loadRules(), { seed: 3 });
  const menu = { confirm: vi.fn(), up: vi.fn(), down: vi.fn(), left: vi.fn(), right: vi.fn() };
  const presses = new Presses({
    get screen() {
      return screen.value;
    },
  });
  const devices = { presses, bindings: new Bindings(save), labelOf: () => 'Space' };
  const services = { speaker, devices, navigator: { menu }, isLabOpen: signal(false) };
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
    advance(seconds) {
      presses.advance(seconds);
      screen.value.advance(seconds, Infinity);
    },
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
  session.start();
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

test.each([
  ['askToRestart', 'playing', 'Restart'],
  ['askToQuit', 'title', 'Quit'],
])('%s asks only when there are points, on either side', async (command, then, answer) => {
  const { session, screen, press, advance } = await open(chomp);
  session.start();
  advance(0.1);
  press(command);
  expect([screen.value.name, screen.value.hasRun && session.run.ticks > 0]).toEqual([then, false]);

  session.start();
  while (!session.run.report().facts.ghostScore) advance(0.1);
  const { run } = session;
  press('pause');
  press(command);
  press('back');
  expect([screen.value.name, session.run]).toEqual(['paused', run]);
  press(command);
  const { question } = screen.value.menu().props;
  expect(question).toMatchObject({ answer, text: expect.stringContaining('unranked') });
  question.act();
  expect([screen.value.name, session.run === run]).toEqual([then, false]);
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
])('the end of %s refuses a late Esc, and a second later takes one', async (_, game, locks) => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const { session, screen, services, advance } = await open(game);
  const escape = () => services.devices.presses.begin('Escape', 'other', 0);
  session.start('idle');
  while (screen.value.name === 'playing') advance(0.1);
  advance(0.3);
  expect([escape(), Boolean(screen.value.isLocked)]).toEqual([false, locks]);
  advance(0.75);
  expect([escape(), Boolean(screen.value.isLocked)]).toEqual([true, false]);

  // What is left of one long advance counts.
  session.start('idle');
  advance(600);
  expect([screen.value.name, escape()]).toEqual(['over', true]);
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
  [true, 2],
  [false, 1],
])(
  'a screen that is left is locked, and its run is stored again if it is kept: %s',
  async (isKept, seconds) => {
    const { session, screen, save, lab, advance } = await open(pinball);
    session.startRanked();
    advance(1);
    advance(1);
    screen.value.leave(isKept);
    advance(5);
    expect([screen.value.isLocked, save.runs.all[0].earnings.seconds]).toEqual([true, seconds]);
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
