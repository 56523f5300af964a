// Pinball's physics trials at full size. Exits 1 if a ball goes through anything or stays stuck.
import { FLIPPER_ACTIONS } from '../../src/games/pinball/rules/actions';
import { quantile } from '../../src/lab/statistics';
import { steadyFlippingGame } from './steady-flipping';
import { botBalls, fastShots, restingBalls, sweepFlips } from './trials';
import { GRID, unplayedBalls } from './unplayed-balls';
import { nudgedGames } from './nudged-games';

function print(name: string, { faults, ...figures }: { faults: string[] }): void {
  console.log(`${name}: ${faults.length} faults`, figures);
  for (const fault of faults.slice(0, 10)) console.log(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

for (const [flipper, name] of FLIPPER_ACTIONS.entries()) {
  for (const feed of ['cradle', 'inlane'] as const) {
    const reached = [...sweepFlips(flipper, feed)].map(([shot, ticks]) => `${shot}: ${ticks}`);
    console.log(`Flip ticks that reach each shot, ${name} flipper, ${feed}: ${reached.join(', ')}`);
  }
}
for (const pace of [1.5, 2.4, 4, 6]) {
  const scores = Array.from(
    { length: 200 },
    (_, seed) => steadyFlippingGame('three-ball', seed + 1, pace).score,
  );
  console.log(`Median of 200 games at ${pace} flips a second: ${quantile(scores, 0.5)}`);
}
print('20,000 fast shots', fastShots(20_000));
print('Balls at rest on a 10 mm grid', restingBalls(10));
print('500 unplayed balls over a grid of tunings', unplayedBalls(GRID, 70_001));
print('200 bot balls with the knobs at their ends', botBalls(200, true));
print('2,000 bot balls', botBalls(2000));
print('300 three-ball games with multiball and nudging', nudgedGames(300));
