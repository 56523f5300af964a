import { expect, test } from 'vitest';
import { spawnWave } from '../../../src/games/invaders/rules/classic/waves';
import { InvadersRun } from './invaders-run';

const EDGE = 15 - 0.78;

test.each([
  ['cadet', 3, 15, 24, { lives: 5, ammo: 80 }, 3],
  ['pilot', 5, 23, 32, { lives: 3, ammo: 150 }, 2],
  ['ace', 8, 30, 45, { lives: 1, ammo: 300 }, 1],
])(
  '%s has its stores, and %d waves that differ in shape and hold all three kinds',
  (mode, waves, fewest, most, stores, bunkers) => {
    const game = new InvadersRun({ mode });
    expect(game.facts).toMatchObject({ ...stores, population: 100_000, wave: 1 });
    expect(game.bodies('bunker')).toHaveLength(bunkers);
    const shapes = [];
    for (let wave = 0; wave < waves; wave++) {
      const aliens = game.bodies('alien');
      const places = aliens.map(({ x, y }) => `${x},${y}`);
      expect(new Set(aliens.map(({ colour }) => colour)).size).toBe(3);
      expect(new Set(aliens.map(({ x, y }) => `${30 - x},${y}`))).toEqual(new Set(places));
      // More than the last wave's shape with a few added.
      if (wave > 0) expect(places).not.toEqual(expect.arrayContaining(shapes.at(-1)));
      shapes.push(places);
      if (wave < waves - 1) spawnWave(game.state);
    }
    expect([new Set(shapes[0]).size, new Set(shapes.at(-1)).size]).toEqual([fewest, most]);
  },
);

test('the march and its beat quicken as the formation thins', () => {
  const [full, thin] = [15, 2].map((left) => {
    const game = InvadersRun.quiet();
    game.state.aliens.length = left;
    game.play(4);
    return { speed: Math.abs(game.state.aliens[0].vx), beats: game.all('beat').length };
  });
  expect(thin.speed).toBeGreaterThan(2.5 * full.speed);
  expect(thin.beats).toBeGreaterThan(2.5 * full.beats);
});

test.each([-30, -2, -1, 0, 1, 30])(
  'with the outer column killed %d ticks from the turn, it turns at the living and drops once',
  (shift) => {
    const setUp = () =>
      InvadersRun.quiet().line(9, 15, [
        [0, 0],
        [2, 0],
        [4, 0],
      ]);
    const turnsAt = setUp().until('drop').state.tick;
    const game = setUp().play((turnsAt + shift - 1) / 240);
    game.shoot(game.state.aliens[2]).tick();
    let reach = 0;
    game.play(2, ({ aliens }) => (reach = Math.max(reach, aliens[1].x)));
    expect(game.all('drop')).toHaveLength(1);
    expect(game.state.aliens.map(({ y }) => y)).toEqual([
      expect.closeTo(14.3),
      expect.closeTo(14.3),
    ]);
    // The march comes before the shots, so from that tick on it has already turned.
    if (shift < 0) expect(reach).toBeCloseTo(EDGE);
    else expect(reach).toBeLessThanOrEqual(EDGE - 2);
  },
);

function sortie(kind, tune = {}) {
  const game = InvadersRun.quiet({ tune: { marchSpeed: 0.3, ...tune } })
    .stand(-4)
    .line(0, 16, [
      [0, 0],
      [2, 0],
    ])
    .set({ bunkers: [] });
  game.state.fleet.bombCharge = -1e9;
  return [game, Object.assign(game.state.aliens[0], { kind, role: 'rearing' })];
}

test('a moth rams a ship that stands still, and goes home if it misses', () => {
  const [rammed] = sortie('moth');
  expect([rammed.play(4).facts.lives, rammed.state.aliens.length, rammed.state.score]).toEqual([
    4, 1, 0,
  ]);
  const [game, moth] = sortie('moth');
  while (moth.y > 5) game.tick();
  game.hold('right').play(4);
  expect([game.facts.lives, moth.role, moth.y]).toEqual([5, 'marching', expect.closeTo(16)]);
});

test('a scarab strafes from low down, and goes home', () => {
  const [game, scarab] = sortie('scarab', { bombRate: 1 });
  game.play(6);
  expect(game.all('bomb').map(({ y }) => y < 9)).toEqual([true, true]);
  expect(scarab.role).toBe('marching');
});

test('a jelly drifts against the march, and destroys the district that it lands on', () => {
  const [game, jelly] = sortie('jelly');
  game.state.ships[0].protection = 1e9;
  expect(game.play(1).state.aliens[1].vx * jelly.vx).toBeLessThan(-1);
  const [{ x }] = game.until('landing').all('landing');
  expect(game.state.districts).toEqual(
    Array.from({ length: 10 }, (_, index) => (index === Math.floor((x + 15) / 3) ? 0 : 10_000)),
  );
});

test('a sortie finds its way home to the fastest march', () => {
  const [game, scarab] = sortie('scarab', { marchSpeed: 10 });
  game.state.fleet.size = 20;
  game.play(7);
  expect(scarab.role).toBe('marching');
});
