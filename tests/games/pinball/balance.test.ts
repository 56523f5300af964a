// The figures in docs/pinball.md. The expert is slow, so here it plays fewer and shorter games.
import { expect, test } from 'vitest';
import { quantile } from '../../../src/platform/statistics';
import { Rig } from '../../../tools/soak/rig';
import { simulate } from '../../tools/simulate';

const play = (bot, runs, seconds = 900) =>
  simulate(`pinball --bot ${bot} --runs ${runs} --seconds ${seconds}`);
const passRate = (reports) => reports.filter(({ score }) => score >= 1000).length / reports.length;
const median = (reports, field) =>
  quantile(
    reports.map((report) => report[field]),
    0.5,
  );

test('one-ball rewards skill', { timeout: 400_000 }, () => {
  const casual = play('casual', 200);
  expect(passRate(play('idle', 200))).toBeLessThan(0.02);
  expect(passRate(casual)).toBeGreaterThanOrEqual(0.1);
  expect(passRate(casual)).toBeLessThanOrEqual(0.4);
  expect(median(casual, 'seconds')).toBeGreaterThanOrEqual(25);
  expect(median(casual, 'seconds')).toBeLessThanOrEqual(90);
  expect(median(play('expert', 15, 120), 'score')).toBeGreaterThanOrEqual(
    2 * median(casual, 'score'),
  );
});

test('drumming on both flippers ten times a second seldom wins', () => {
  const reports = Array.from({ length: 30 }, (_, seed) => {
    const rig = new Rig({ seed }).hold('plunge').play(1).hold('plunge', false);
    rig.play(300, () => {
      const isDown = (rig.run.seconds * 10) % 1 < 0.45;
      rig.hold('left', isDown).hold('right', isDown);
    });
    return rig.run.report();
  });
  expect(passRate(reports)).toBeLessThanOrEqual(0.1);
});
