// Pinball's physics trials at full size, on each table, or on those that are named.
// Exits 1 if a ball goes through anything or stays stuck.
import { checkTable } from '../../src/games/pinball/rules/check';
import { fastShots } from '../../src/games/pinball/rules/check/escapes';
import { nudgedGames } from './nudged-games';
import { builtInTable, TABLE_IDS } from './pinball-run';
import { botBalls, feedsOf, restingBalls, shotWindows, unsweptShots } from './trials';
import { GRID, unplayedBalls } from './unplayed-balls';

function print(name: string, { faults, ...figures }: { faults: unknown[] }): void {
  console.log(`${name}: ${faults.length} faults`, figures);
  for (const fault of faults.slice(0, 10)) console.log(' ', fault);
  if (faults.length > 0) process.exitCode = 1;
}

const named = TABLE_IDS.filter((id) => process.argv.includes(id));
for (const id of named.length > 0 ? named : TABLE_IDS) {
  const subject = builtInTable(id);
  console.log(`\n${subject.table.file.name}`);
  print('Table check', { faults: checkTable(subject.table) });
  for (const [flipper, feed] of feedsOf(subject)) {
    const reached = [...shotWindows(subject, flipper, feed)].map((entry) => entry.join(': '));
    console.log(
      `Flip ticks that reach each shot, ${flipper.button} flipper, ${feed}: ${reached.join(', ')}`,
    );
  }
  print('Shots that the sweep never reaches', unsweptShots(subject));
  print('20,000 fast shots', fastShots(subject, 20_000));
  print('Balls at rest on a 10 mm grid', restingBalls(subject, 10));
  print('500 unplayed balls over a grid of tunings', unplayedBalls(subject, GRID, 70_001));
  print('200 bot balls with the knobs at their ends', botBalls(subject, 200, true));
  print('2,000 bot balls', botBalls(subject, 2000));
  print('300 three-ball games with nudging', nudgedGames(subject, 300));
}
