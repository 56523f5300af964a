// The rule for presses across screens, with both of its clocks in hand.
import { describe, expect, test } from 'vitest';
import { Presses } from '../../src/input/presses';

const SCREENS = {
  play: { name: 'playing', inputMode: 'play', controls: {} },
  pause: { name: 'paused', controls: {} },
  ending: { name: 'over', inputMode: 'guarded', isLocked: true, controls: {} },
  results: { name: 'over', controls: {} },
  countdown: { name: 'paused', inputMode: 'guarded', controls: {} },
  hall: { name: 'hall' },
};
const KINDS = { Space: 'game', Left: 'game', Down: 'arrow', Enter: 'confirm', Escape: 'other' };

describe.each(['real', 'advanced'])('when only %s time passes', (clock) => {
  function player() {
    const target = { screen: SCREENS.play };
    const presses = new Presses(target);
    let time = 0;
    const down = (key) => presses.begin(key, KINDS[key], time);
    const up = (key) => presses.end(key, time);
    const show = (screen) => (target.screen = SCREENS[screen]);
    return {
      presses,
      down,
      up,
      show,
      press: (key) => [down(key), up(key)][0],
      tap: (control, more = {}) =>
        presses.tap({ x: 0, y: 0, time, control, couldPlay: true, ...more }),
      flick: () => presses.flick(time),
      wait: (seconds) => (clock === 'real' ? (time += 1000 * seconds) : presses.advance(seconds)),
      end(screen = 'results') {
        show(screen);
        presses.noteEnd(0, time);
      },
    };
  }

  test.each([
    ['a game key', (me) => me.press('Space')],
    ['an arrow', (me) => me.press('Down')],
    ['Enter', (me) => me.press('Enter')],
    ['a stick', (me) => me.flick()],
    ['a finger', (me, count) => me.tap({}, { x: 100 * count })],
  ])('%s that is hammered never works the results, and does after half a second', (_, hit) => {
    for (const first of ['results', 'ending']) {
      const me = player();
      expect(me.press('Enter') && me.press('Space')).toBe(true);
      me.end(first);
      for (let count = 1; count <= 400; count++) {
        me.wait(0.25);
        if (count === 4) me.show('results');
        expect(hit(me, count)).toBe(false);
      }
      me.wait(0.5);
      expect(hit(me, 0)).toBe(true);
    }
  });

  test('a late press waits out the surprise of the end, but Enter does not', () => {
    for (const [key, isTaken] of [
      ['Escape', false],
      ['Space', false],
      ['Enter', true],
    ]) {
      const me = player();
      me.end();
      me.wait(0.7);
      expect([key, me.press(key)]).toEqual([key, isTaken]);
    }
    const me = player();
    me.end();
    me.wait(0.8);
    expect([me.press('Escape'), me.press('Space'), me.press('Space')]).toEqual([true, true, true]);
  });

  test('a key that is still held keeps the game’s keys from the menu, and nothing else', () => {
    const me = player();
    me.down('Left');
    me.end();
    me.wait(5);
    expect([me.presses.owns('Left'), me.tap({}), me.press('Enter')]).toEqual([false, true, true]);
    expect(me.press('Space')).toBe(false);
    me.wait(5);
    me.up('Left');
    me.wait(0.25);
    expect(me.press('Space')).toBe(false);
    me.wait(0.5);
    expect(me.press('Space')).toBe(true);
  });

  test('a key whose release is lost is forgotten', () => {
    const me = player();
    me.down('Left');
    me.show('pause');
    me.presses.forget('');
    me.wait(0.5);
    expect(me.press('Space')).toBe(true);
  });

  test('a pause waits only for the game’s keys, and only if they were in use', () => {
    const me = player();
    me.press('Left');
    me.press('Escape');
    me.show('pause');
    expect(['Left', 'Enter', 'Escape'].map(me.press)).toEqual([false, true, true]);
    me.show('play');
    me.wait(0.5);
    me.press('Escape');
    me.show('pause');
    expect(me.press('Left')).toBe(true);
  });

  test('arrows at a steady pace come to work a pause, unless fire is hammered too', () => {
    for (const keys of [['Down'], ['Down', 'Space']]) {
      const me = player();
      me.press('Left');
      me.show('pause');
      const taken = [1, 2, 3].map(() => (me.wait(0.3), keys.map(me.press)[0]));
      expect(taken).toEqual(keys.length === 1 ? [false, true, true] : [false, false, false]);
    }
  });

  test('Enter, hammered from play into a pause, comes to work it', () => {
    const me = player();
    me.press('Enter');
    me.show('pause');
    expect([1, 2].map(() => (me.wait(0.3), me.press('Enter')))).toEqual([false, true]);
  });

  test('keys that are held ahead in a countdown are playing', () => {
    const me = player();
    me.show('countdown');
    expect(me.press('Space')).toBe(true);
    me.show('pause');
    expect(me.press('Space')).toBe(false);
    me.show('hall');
    expect(me.press('Space')).toBe(true);
  });

  test('what appears under a finger takes no more of its taps, but the same button does', () => {
    const me = player();
    const [pause, tune, mute] = [{}, {}, {}];
    expect(me.tap(pause)).toBe(true);
    me.show('pause');
    for (let count = 0; count < 5; count++) {
      me.wait(0.25);
      expect(me.tap(tune, { x: 10 })).toBe(false);
    }
    expect([me.tap(mute, { x: 80 }), me.tap(mute, { x: 80 })]).toEqual([true, true]);
    me.wait(0.5);
    expect(me.tap(tune, { x: 80 })).toBe(true);
  });

  test('a double click on Play fires no shot, and the clicks after it do', () => {
    const me = player();
    me.show('pause');
    me.tap({}, { isDouble: false });
    me.show('play');
    expect([1, 2, 3].map(() => me.tap(null, { isDouble: true }))).toEqual([false, true, true]);
  });

  test('a mouse that the game has no use for never waits', () => {
    const me = player();
    me.press('Space');
    me.end();
    expect(me.tap({}, { couldPlay: false, isDouble: false })).toBe(true);
  });
});
