// The built-in tables, for trials and tests.
import { readFileSync } from 'node:fs';
import {
  testedTable,
  TableRun,
  type TestedTable,
  type TableRunOptions,
} from '../../src/games/pinball/rules/check/table-run';
import { buildTable } from '../../src/games/pinball/rules/table/build';
import { readTable } from '../../src/games/pinball/rules/table/read';

export function builtInTable(id: string): TestedTable {
  const path = new URL(`../../src/games/pinball/stages/${id}.json`, import.meta.url);
  return testedTable(buildTable(readTable(JSON.parse(readFileSync(path, 'utf8')))));
}

export const TABLE_IDS = ['astro', 'boardwalk', 'foundry'];
export const ASTRO = builtInTable('astro');

/** A run on Astro. */
export class PinballRun extends TableRun {
  constructor(options?: TableRunOptions) {
    super(ASTRO, options);
  }
}
