// The rules play each recording as they did when it was made. After a change of the rules that is
// meant, `npm run golden` records them again.
import { describe, expect, it } from 'vitest';
import { CATALOGUE, checkGame } from '../../src/games/catalogue';
import { rulesVersionOf } from '../../src/games/contract/game';
import { ledgerFaults, pageOf } from '../../tools/golden/ledger';
import { replay } from '../../tools/golden/recording';
import { SCRIPTS } from '../../tools/golden/scripts';
import ledger from './ledger.json';

const RECORDINGS = import.meta.glob('./runs/*.json', { eager: true, import: 'default' });

describe('golden runs', () => {
  it('have one recording for each script', () => {
    const files = SCRIPTS.map(({ name }) => `./runs/${name}.json`);
    expect(Object.keys(RECORDINGS).sort()).toEqual(files.sort());
  });

  it.each(CATALOGUE)('of $id change only with its rules version', ({ id }) => {
    const runs = SCRIPTS.filter(({ game }) => game === id).map(({ name }) => [
      name,
      RECORDINGS[`./runs/${name}.json`],
    ]);
    const versionOf = (name) => RECORDINGS[`./runs/${name}.json`]?.rulesVersion;
    // Modes may be at different versions. Each run is held to its own version's page.
    const entries = [...new Set(runs.map(([name]) => versionOf(name)))].flatMap((version) =>
      Object.entries(ledger[pageOf(id, version)] ?? {}).filter(
        ([name]) => (versionOf(name) ?? version) === version,
      ),
    );
    expect(runs.length, 'golden runs').toBeGreaterThan(0);
    expect(
      ledgerFaults(Object.fromEntries(entries), Object.fromEntries(runs)),
      `Raise rulesVersion in src/games/${id}/index.ts if the rules have changed, and run npm run golden`,
    ).toEqual([]);
  });

  it('are held to the ledger when one is recorded again or renamed', () => {
    const run = RECORDINGS['./runs/pinball-tilt.json'];
    const page = { 'pinball-tilt': ledger[pageOf('pinball', run.rulesVersion)]['pinball-tilt'] };
    const again = { ...run, expected: { ...run.expected, timeline: '00000000' } };
    expect(ledgerFaults(page, { 'pinball-tilt': again })).toEqual(['pinball-tilt has changed']);
    expect(ledgerFaults(page, { tilt: run })).toEqual([
      'pinball-tilt has gone',
      'tilt is not in the ledger',
    ]);
  });

  it.each(SCRIPTS)('$name replays with the recorded hashes', async (script) => {
    const recording = RECORDINGS[`./runs/${script.name}.json`];
    const game = checkGame(script.game);
    expect(recording.rulesVersion).toBe(rulesVersionOf(game, script.mode));
    const rules = await game.loadRules(recording.stage, script.mode);
    const { hashes, events, timeline } = replay(rules, recording);
    const firstWrongSecond = recording.expected.hashes.findIndex((hash, at) => hash !== hashes[at]);
    expect(firstWrongSecond, 'the first second that differs').toBe(-1);
    expect(hashes).toHaveLength(recording.expected.hashes.length);
    expect(events).toEqual(recording.expected.events);
    expect(timeline).toBe(recording.expected.timeline);
    expect(Object.keys(events)).toEqual(expect.arrayContaining(script.covers ?? []));
    expect(Object.keys(recording.retunes)).toHaveLength(script.retune ? 1 : 0);
  });
});
