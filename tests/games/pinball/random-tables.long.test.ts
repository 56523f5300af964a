// Whatever `table check` passes must hold up: these tables are made from seeds.
import { expect, test } from 'vitest';
import { checkTable } from '../../../src/games/pinball/rules/check';
import { extremeTuning, fastShots } from '../../../src/games/pinball/rules/check/escapes';
import { testedTable, TableRun } from '../../../src/games/pinball/rules/check/table-run';
import { seeded } from '../../../src/sim/random';
import { watchBallCount } from '../../../tools/soak/nudged-games';
import { built, randomTable } from './own-tables';

const SOUND_TABLES = 30;

/** A bot plays for two minutes, and then the game must end by itself. */
function gameFault(subject, seed) {
  const tune = seed % 3 === 0 ? extremeTuning(seeded(seed)) : {};
  const game = new TableRun(subject, {
    seed,
    mode: 'three-ball',
    bot: seed === 1 ? 'expert' : 'casual',
    tune,
  });
  const audit = watchBallCount(game);
  let fault = null;
  const watch = () => Boolean((fault ??= audit()));
  game.play(seed === 1 ? 30 : 120, watch).run.attachBot('idle');
  game.holdFlippers(false).play(3600, watch);
  return fault ?? (game.run.isOver ? null : 'the game never ended');
}

test('on random sound tables no ball escapes or passes through anything, and every game ends', () => {
  const kinds = new Set();
  let sound = 0;
  for (let seed = 1; sound < SOUND_TABLES; seed++) {
    const table = built(randomTable(seed));
    if (checkTable(table).length > 0) continue;
    sound++;
    for (const { kind } of table.file.parts) kinds.add(kind);
    const subject = testedTable(table);
    expect.soft(fastShots(subject, 500).faults, `table ${seed}`).toEqual([]);
    for (let game = 1; game <= 6; game++)
      expect.soft(gameFault(subject, game), `table ${seed}, game ${game}`).toBeNull();
  }
  expect(kinds.size).toBe(19);
});
