import { afterEach, expect, test, vi } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { isKiosk, setKiosk } from '../../src/platform/kiosk';
import { followShowcaseLink, readShowcaseLink } from '../../src/showcase/link';

const ALL = CATALOGUE.map(({ id }) => id);

function read(query) {
  const { options, problems } = readShowcaseLink(`#/showcase?${query}`);
  return { ...options, games: options.games.map(({ id }) => id), problems };
}

afterEach(() => {
  setKiosk(null);
  vi.unstubAllGlobals();
});

test.each([
  'games=chomp,pinball&seconds=30&captions=off',
  'Games=Chomp%2C%20PINBALL&amp;Seconds=%2030&amp;captions=OFF.',
  'games = chomp pinball, & seconds=30,0&captions=off&utm_source=mail',
  'games=chomp,,chomp&games=pinball&seconds=30&captions=off',
])('%s reads as the clean link', (query) => {
  const games = ['chomp', 'pinball'];
  expect(read(query)).toEqual({ games, seconds: 30, hasCaptions: false, problems: [] });
});

test.each([
  ['games=pong,chomp', 'Unknown game "pong"', { games: ['chomp'] }],
  ['games=', 'Unknown game ""', { games: ALL }],
  ['seconds=soon&games=chomp', 'not "soon". Using 20.', { seconds: 20, games: ['chomp'] }],
  ['seconds=0', 'from 5 to 120, not 0. Using 5.', { seconds: 5 }],
  ['seconds=1e9', 'Using 120.', { seconds: 120 }],
  ['captions=maybe&kiosk', 'captions value "maybe"', { hasCaptions: true, isKiosk: true }],
  ['speed=2&seconds=9', 'Unknown link option "speed"', { seconds: 9 }],
  ['games=a,b,c,d', 'This link has 4 faults', { games: ALL }],
])('%s is reported, and the rest counts', (query, problem, rest) => {
  expect(read(query)).toMatchObject({ ...rest, problems: [expect.stringContaining(problem)] });
});

test('a kiosk is stored under its lasting key, stands for the bare link, and ends only when told', () => {
  const stored = new Map();
  vi.stubGlobal('sessionStorage', {
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
  const link = '#/showcase?kiosk&seconds=9';
  followShowcaseLink(link);
  expect([...stored]).toEqual([['afterglow-arcade:kiosk', link]]);
  expect(followShowcaseLink('#/showcase?seconds=7').options.seconds).toBe(7);
  expect(followShowcaseLink('#/showcase')).toMatchObject({ link, options: { seconds: 9 } });
  followShowcaseLink('#/showcase?kiosk=off');
  expect([isKiosk(), stored.size]).toEqual([false, 0]);
  expect(followShowcaseLink('#/showcase').link).toBe('#/showcase');
});

test('a kiosk starts where there is no storage', () => {
  vi.stubGlobal('sessionStorage', undefined);
  followShowcaseLink('#/showcase?kiosk');
  expect(isKiosk()).toBe(true);
});
