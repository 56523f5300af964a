// The ledger holds a hash of each golden run, by game and rules version. Entries are only ever added, so a run that is
// recorded again, edited, renamed or removed fails the tests until its game's `rulesVersion` goes up.
import { hash } from '../../src/sim/data';
import type { Recording } from './recording';

export const LEDGER_FILE = 'tests/golden/ledger.json';

/** By `game@version`, and then by the run's name. */
export type Ledger = Record<string, Record<string, string>>;

export function pageOf(game: string, rulesVersion: number): string {
  return `${game}@${rulesVersion}`;
}

/** How a game's `runs`, by name, differ from its page of the ledger. */
export function ledgerFaults(
  page: Record<string, string> = {},
  runs: Record<string, Recording>,
): string[] {
  return [...new Set([...Object.keys(page), ...Object.keys(runs)])].flatMap((name) => {
    const run = runs[name];
    if (!run) return [`${name} has gone`];
    if (!page[name]) return [`${name} is not in the ledger`];
    return page[name] === hash(run) ? [] : [`${name} has changed`];
  });
}
