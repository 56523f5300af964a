import { expect, test } from 'vitest';
import { NEVER } from '../scripted-run';
import { apart, ChompRun } from './chomp-run';

const LEVELS = [1, 2, 3, 4, 5].map((level) => `level-${level}`);
const degrees = ({ x, y }) => (Math.atan2(y, x) * 180) / Math.PI;

test('levels add ghosts and speed, and shorten power', () => {
  const rows = LEVELS.map((mode) => {
    const game = new ChompRun({ mode }).play(1.7);
    const speed = Math.max(...game.state.ghosts.map((ghost) => ghost.speed));
    return {
      looks: game.bodies('ghost').map(({ colour }) => colour),
      speed,
      power: game.eatOrb().state.power,
    };
  });
  expect(rows.map(({ looks }) => new Set(looks).size)).toEqual([1, 2, 3, 4, 4]);
  for (const [index, row] of rows.slice(1).entries()) {
    expect(row.speed).toBeGreaterThan(rows[index].speed);
    expect(row.power).toBeLessThan(rows[index].power);
  }
});

test('the lone ghost can have any look', () => {
  const looks = Array.from(
    { length: 30 },
    (_, seed) => new ChompRun({ seed }).state.ghosts[0].look,
  );
  expect(new Set(looks)).toEqual(new Set([0, 1, 2, 3]));
});

test('the chaser takes the short way over an edge, and turns at its rate', () => {
  const game = ChompRun.bare({ tune: { ghostTurnRate: 90 } })
    .stand(-8, 0)
    .ghost(0, 8, 0, { x: 0, y: 1 });
  expect(degrees(game.play(0.5).state.ghosts[0].heading)).toBeCloseTo(45);
  game.run.tuning.ghostTurnRate = 400;
  game.until('caught', 2);
  expect(game.all('cross')).toHaveLength(1);
});

test('the ambusher aims ahead of the hero, and the flanker beyond it from the chaser', () => {
  const game = ChompRun.bare({ mode: 'level-3', tune: { ghostTurnRate: 720 } }).stand(0, 0);
  game
    .ghost(0, 0, 6, undefined, 'appearing')
    .ghost(1, 7, 0)
    .ghost(2, -7, 0, { x: 1, y: 0 })
    .hold('up')
    .play(0.1);
  const [, ambusher, flanker] = game.state.ghosts;
  expect(ambusher.heading.y).toBeGreaterThan(0.6);
  expect(flanker.heading.y).toBeLessThan(-0.3);
});

test('the guard circles the orb, until the hero comes for it', () => {
  const orb = { x: 6, y: 0, left: NEVER };
  const game = ChompRun.bare({ mode: 'level-4' }).stand(-6, 0).set({ orb }).ghost(3, 2, 3).play(3);
  game.play(10, ({ ghosts }) => expect(apart(ghosts[3], orb)).toBeLessThan(4.5));
  game.stand(2, 0).until('caught', 3);
});

test('every burst is signalled, flies straight and alone, and ghosts keep out of each other', () => {
  const game = new ChompRun({
    mode: 'level-5',
    bot: 'casual',
    tune: { burstRate: 60, pointsToWin: 21 },
  });
  let last = null;
  let nearest = Infinity;
  game.play(90, ({ ghosts }) => {
    const active = ghosts.filter(({ phase }) => phase === 'bursting' || phase === 'signalling');
    expect(active.length).toBeLessThanOrEqual(1);
    const heading = active[0]?.phase === 'bursting' ? degrees(active[0].heading) : null;
    if (last !== null && heading !== null) expect(heading).toBe(last);
    last = heading;
    const present = ghosts.filter(({ phase }) => phase !== 'eaten');
    for (const [index, ghost] of present.entries())
      nearest = Math.min(nearest, ...present.slice(0, index).map((other) => apart(ghost, other)));
  });
  // They touch at 1.4. A burst can shove one into a third for a tick.
  expect(nearest).toBeGreaterThan(1);
  expect(game.all('burst').length).toBeGreaterThan(5);
  for (const { seconds, look } of game.all('burst')) {
    const signal = game.all('signal').findLast((each) => each.seconds < seconds);
    expect(signal.look).toBe(look);
    expect(seconds - signal.seconds).toBeCloseTo(0.5, 1);
  }
});

test.each([4.1, 5, 7.5])(
  'a burst from %d m behind misses a hero who sidesteps as it goes',
  (gap) => {
    const chase = (key) => {
      const game = ChompRun.bare({ tune: { burstRate: 1 } })
        .stand(0, 0)
        .ghost(0, -gap, 0, { x: 1, y: 0 });
      return game.set({ burstCharge: 1 }).hold('right').until('burst').hold(key).play(0.6).score;
    };
    expect(chase('up')).toEqual([0, 0]);
    if (gap < 7) expect(chase('right')).toEqual([0, 1]);
  },
);

test('in versus the ghost does only what the second player asks', () => {
  const game = new ChompRun({ mode: 'versus' }).set({ orb: null, orbWait: NEVER }).play(5);
  const [ghost] = game.state.ghosts;
  const [hero, start] = [{ ...game.state.hero }, { ...ghost }];
  expect([Math.abs(ghost.x), ghost.y, game.all('signal')]).toEqual([6, 0, []]);
  game.holdFor(1, 'up').play(1);
  expect(ghost.heading).toEqual({ x: 0, y: 1 });
  expect(ghost.y - start.y).toBeGreaterThan(5);
  game.holdFor(1, 'burst').play(0.6);
  expect([ghost.phase, game.state.hero]).toEqual(['bursting', hero]);
});
