import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Save } from '../../src/save/save';
import { SAVE_KEY } from '../../src/save/format';
import { memoryStore } from './memory-store';

/**
 * localStorage as Chromium shares it between processes. A tab reads its own copy. Writes reach the
 * others later and in one order, and a tab ignores those to a key while its own is on the way.
 */
function browser() {
  const disk = memoryStore();
  const log = [];
  const put = (store, { key, value }) =>
    value === null ? store.removeItem(key) : store.setItem(key, value);
  const tabs = [];

  function openTab() {
    const copy = memoryStore();
    let heard = 0;
    const send = (key, value = null) => {
      put(copy, { key, value });
      put(disk, { key, value });
      log.push({ key, value, copy });
    };
    const store = Object.create(copy, { setItem: { value: send }, removeItem: { value: send } });
    const tab = {
      save: new Save(() => store, expect.unreachable),
      /** Returns whether there was a write to hear of. */
      hear() {
        const write = log[heard];
        if (!write) return false;
        const isOwnPending = log
          .slice(heard++)
          .some((each) => each.copy === copy && each.key === write.key);
        if (!isOwnPending) put(copy, write);
        if (write.copy !== copy) tab.save.refresh();
        return true;
      },
    };
    tabs.push(tab);
    return tab;
  }

  return {
    disk,
    openTab,
    settle() {
      while (tabs.filter((tab) => tab.hear()).length > 0) expect(log.length).toBeLessThan(5000);
    },
    reopen: () => new Save(() => disk, expect.unreachable),
  };
}

function play({ save }, score) {
  save.addTallies('pinball', { games: 1 }, score);
  save.record('pinball', 'one-ball', { score, seconds: 1, outcome: 'lost', date: '2026-01-01' });
}

const summary = (save) => ({
  games: save.tallies('pinball').games,
  scores: save.scores('pinball', 'one-ball').map(({ score }) => score),
});

afterEach(() => vi.useRealTimers());

test('however three tabs race, every run counts exactly once, and each tab shows them all', () => {
  const step = fc.record({ index: fc.nat(2), hears: fc.nat(6) });
  const property = fc.property(fc.array(step, { minLength: 2, maxLength: 10 }), (steps) => {
    const { openTab, settle, reopen } = browser();
    const tabs = [openTab(), openTab(), openTab()];
    for (const [score, { index, hears }] of steps.entries()) {
      for (let count = 0; count < hears; count++) tabs[index].hear();
      play(tabs[index], score);
    }
    settle();
    for (const save of [...tabs.map((tab) => tab.save), reopen()])
      expect(summary(save)).toEqual({
        games: steps.length,
        scores: [...steps.keys()].toReversed(),
      });
  });
  fc.assert(property, { numRuns: 60, seed: 1 });
});

test('two tabs that write as their window closes are both there next week, and the journal goes', () => {
  const { openTab, reopen, disk } = browser();
  play(openTab(), 1);
  play(openTab(), 2);
  expect(JSON.parse(disk.getItem(SAVE_KEY)).tallies.pinball.games).toBe(1);
  vi.setSystemTime(Date.now() + 7 * 86_400_000);
  expect(summary(reopen())).toEqual({ games: 2, scores: [2, 1] });
  expect(disk.length).toBe(1);
  reopen().setMuted(true);
  expect(JSON.parse(disk.getItem(SAVE_KEY)).applied).toHaveLength(1);
});

test('a tab that has not yet heard of an erase does not bring the old save back', () => {
  const { openTab, settle, reopen } = browser();
  const [first, second] = [openTab(), openTab()];
  play(first, 1);
  settle();
  first.save.storage.erase(false);
  second.save.setMuted(true);
  settle();
  play(second, 2);
  settle();
  for (const save of [first.save, second.save, reopen()])
    expect(summary(save)).toEqual({ games: 1, scores: [2] });
});

test('a save that is cleared from outside stays cleared', () => {
  const store = memoryStore();
  const save = new Save(() => store, expect.unreachable);
  play({ save }, 1);
  store.removeItem(SAVE_KEY);
  play({ save }, 2);
  expect(summary(save)).toEqual({ games: 1, scores: [2] });
});

test('medals that two tabs win at one moment are all kept', () => {
  const { openTab, settle } = browser();
  const [first, second] = [openTab().save, openTab().save];
  first.recordMedal('pinball', 'one-ball', 3);
  second.recordMedal('pinball', 'one-ball', 1);
  second.recordMedal('pinball', 'one-ball/foundry', 2);
  settle();
  for (const save of [first, second])
    expect(save.storage.data.medals).toEqual({ pinball: { 'one-ball': 3, 'one-ball/foundry': 2 } });
});
