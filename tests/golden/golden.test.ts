// The rules play each recording as they did when it was made. After a change of the rules that is
// meant, `npm run golden` records them again.
import { describe, expect, it } from 'vitest';
import { checkGame } from '../../src/games/catalogue';
import { replay } from '../../tools/golden/recording';
import { SCRIPTS } from '../../tools/golden/scripts';

const RECORDINGS = import.meta.glob('./runs/*.json', { eager: true, import: 'default' });

describe('golden runs', () => {
  it('have one recording for each script', () => {
    const files = SCRIPTS.map(({ name }) => `./runs/${name}.json`);
    expect(Object.keys(RECORDINGS).sort()).toEqual(files.sort());
  });

  it.each(SCRIPTS)('$name replays with the recorded hashes', async (script) => {
    const recording = RECORDINGS[`./runs/${script.name}.json`];
    const game = checkGame(script.game);
    expect(recording.rulesVersion).toBe(game.rulesVersion);
    const { hashes, events, timeline } = replay(await game.loadRules(), recording);
    const firstWrongSecond = recording.expected.hashes.findIndex((hash, at) => hash !== hashes[at]);
    expect(firstWrongSecond, 'the first second that differs').toBe(-1);
    expect(hashes).toHaveLength(recording.expected.hashes.length);
    expect(events).toEqual(recording.expected.events);
    expect(timeline).toBe(recording.expected.timeline);
    expect(Object.keys(events)).toEqual(expect.arrayContaining(script.covers ?? []));
    expect(Object.keys(recording.retunes)).toHaveLength(script.retune ? 1 : 0);
  });
});
