// Dodgeball's trials: throws against their formula, and standing still all over the court.
import { modesLike } from '../../src/games/contract/game';
import { dodgeball } from '../../src/games/dodgeball';
import { rules } from '../../src/games/dodgeball/rules';
import { PLAYER_LIMIT } from '../../src/games/dodgeball/rules/court';
import type { DodgeballState } from '../../src/games/dodgeball/rules/state';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';
import { quantile } from '../../src/sim/quantile';

const RUNS = 200;
const COUNTED_SECONDS = 60;
const GRID = [-1, -0.5, 0, 0.5, 1];
const NEVER = 1e9;

function runs(mode: string, setUp: (state: DodgeballState) => void): Run[] {
  return Array.from({ length: RUNS }, (_, index) => {
    const run = new Run(rules, { seed: index + 1, mode, tuning: defaultTuning(rules.knobs) });
    setUp(run.state as DodgeballState);
    return run;
  });
}

/** With a player whom nothing hits, and neither volleys nor pick-ups to interrupt the attempts. */
function countThrows(mode: string, attempts: number): string {
  const counts: Record<string, number> = {};
  const undisturbed = runs(mode, (state) => {
    state.nextVolleyAt = state.nextPickupAt = state.powers.grace = NEVER;
  });
  for (const run of undisturbed) {
    run.playUntil(COUNTED_SECONDS, ({ type }) => (counts[type] = (counts[type] ?? 0) + 1));
  }
  const waiting = undisturbed.flatMap(({ state }) => (state as DodgeballState).throws).length;
  const { signal = 0, throw: thrown = 0 } = counts;
  const meanChance = 0.01 + (0.00064 * COUNTED_SECONDS) / 2;
  const expected = Math.round(RUNS * attempts * 64 * COUNTED_SECONDS * meanChance);
  return `${signal} signalled, ${expected} by the formula, ${signal - waiting - thrown} skipped`;
}

function standStill(mode: string): string {
  const spots = GRID.flatMap((across) =>
    GRID.map((up) => {
      const spot = { x: across * PLAYER_LIMIT.x, y: up * PLAYER_LIMIT.y };
      const times = runs(mode, ({ player }) => Object.assign(player, spot)).map((run) => {
        run.playUntil(900);
        return run.seconds;
      });
      return { ...spot, median: quantile(times, 0.5), longest: Math.max(...times) };
    }),
  );
  const safest = spots.reduce((best, spot) => (spot.median > best.median ? spot : best));
  const longest = Math.max(...spots.map((spot) => spot.longest));
  return `median ${safest.median.toFixed(1)} s at best, at ${safest.x}, ${safest.y} from the centre; longest ${longest.toFixed(1)} s`;
}

for (const [index, { id }] of modesLike(dodgeball, dodgeball.modes[0]).entries()) {
  console.log(`${id}, throws: ${countThrows(id, index + 1)}`);
  console.log(`${id}, standing still: ${standStill(id)}`);
}
