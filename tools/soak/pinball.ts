// Pinball's physics trials at full size, on Astro. Exits 1 if a ball goes through anything or stays stuck.
import { checkTable } from '../../src/games/pinball/rules/check';
import { fastShots } from '../../src/games/pinball/rules/check/escapes';
import { nudgedGames } from './nudged-games';
import { ASTRO } from './pinball-run';
import { botBalls, restingBalls, shotWindows } from './trials';
import { GRID, unplayedBalls } from './unplayed-balls';

function print(name: string, { faults, ...figures }: { faults: unknown[] }): void {
  console.log(`${name}: ${faults.length} faults`, figures);
  for (const fault of faults.slice(0, 10)) console.log(' ', fault);
  if (faults.length > 0) process.exitCode = 1;
}

print('Table check', { faults: checkTable(ASTRO.table) });
for (const flipper of ASTRO.table.mainFlippers) {
  for (const feed of ['cradle', 'inlane'] as const) {
    const reached = [...shotWindows(ASTRO, flipper, feed)].map(
      ([shot, ticks]) => `${shot}: ${ticks}`,
    );
    console.log(
      `Flip ticks that reach each shot, ${flipper.button} flipper, ${feed}: ${reached.join(', ')}`,
    );
  }
}
print('20,000 fast shots', fastShots(ASTRO, 20_000));
print('Balls at rest on a 10 mm grid', restingBalls(ASTRO, 10));
print('500 unplayed balls over a grid of tunings', unplayedBalls(GRID, 70_001));
print('200 bot balls with the knobs at their ends', botBalls(ASTRO, 200, true));
print('2,000 bot balls', botBalls(ASTRO, 2000));
print('300 three-ball games with multiball and nudging', nudgedGames(300));
