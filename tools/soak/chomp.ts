// Chomp Ball's trials: respawns, and running in one straight line for ever.
import { chomp } from '../../src/games/chomp';
import { rules } from '../../src/games/chomp/rules';
import { holdWay, WAYS } from '../../src/sim/compass';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { tryRespawns } from './respawns';

const RESPAWNS = 10_000;
const MATCHES = 200;

const { freePoints, nearestGhost } = tryRespawns(RESPAWNS);
console.log(`${RESPAWNS} respawns: ${freePoints} free points`);
console.log(`The nearest ghost to turn dangerous was ${nearestGhost.toFixed(1)} m away`);

for (const { id: mode } of chomp.modes.filter(({ id }) => id.startsWith('level'))) {
  const reports = WAYS.flatMap((way) =>
    Array.from({ length: MATCHES }, (_, index) => {
      const run = new Run(rules, { seed: index + 1, mode, tuning: defaultTuning(rules.knobs) });
      holdWay(run.input, way);
      run.playUntil(900);
      return run.report();
    }),
  );
  const wins = reports.filter(({ outcome }) => outcome === 'won').length;
  const best = Math.max(...reports.map(({ score }) => score));
  console.log(`${mode}, straight lines: ${wins} of ${reports.length} won, best score ${best}`);
}
