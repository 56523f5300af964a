// Runs on Astro, for its trials and tests.
import {
  onTrial,
  TableRun,
  type TableRunOptions,
} from '../../src/games/pinball/rules/check/table-run';
import { buildTable } from '../../src/games/pinball/rules/table/build';
import { readTable } from '../../src/games/pinball/rules/table/read';
import astro from '../../src/games/pinball/stages/astro.json' with { type: 'json' };

export const ASTRO = onTrial(buildTable(readTable(astro)));

export class PinballRun extends TableRun {
  constructor(options?: TableRunOptions) {
    super(ASTRO, options);
  }
}
