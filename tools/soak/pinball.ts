// Pinball's physics trials at full size. Exits 1 if a ball goes through anything or stays stuck.
import { FLIPPER_ACTIONS } from '../../src/games/pinball/rules/actions';
import { simulationSpeed } from './speed';
import { botBalls, fastShots, restingBalls, sweepFlips } from './trials';

function print(name: string, { faults, ...figures }: { faults: string[] }): void {
  console.log(`${name}: ${faults.length} faults`, figures);
  for (const fault of faults.slice(0, 10)) console.log(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

console.log(`Simulation without a bot: ${Math.round(simulationSpeed(100))}× real time`);
for (const [flipper, name] of FLIPPER_ACTIONS.entries()) {
  for (const feed of ['cradle', 'inlane'] as const) {
    const reached = [...sweepFlips(flipper, feed)].map(([shot, ticks]) => `${shot}: ${ticks}`);
    console.log(`Flip ticks that reach each shot, ${name} flipper, ${feed}: ${reached.join(', ')}`);
  }
}
print('20,000 fast shots', fastShots(20_000));
print('Balls at rest on a 10 mm grid', restingBalls(10));
print('200 bot balls with the knobs at their ends', botBalls(200, true));
print('2,000 bot balls', botBalls(2000));
