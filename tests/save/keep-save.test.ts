import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { keepSave } from '../../src/app/keep-save';
import { Save } from '../../src/save/save';
import { Notices } from '../../src/ui/notices';
import { fillable } from './memory-store';
import { openSave } from './open-save';

function visit(storage, store = fillable()) {
  const page = { window: new EventTarget(), document: new EventTarget() };
  for (const [name, value] of Object.entries({
    ...page,
    localStorage: store,
    navigator: { storage },
  }))
    vi.stubGlobal(name, value);
  const notices = new Notices();
  const save = new Save(
    () => store,
    (message) => notices.add(message),
  );
  const isInPlay = signal(false);
  keepSave({ save, notices }, () => isInPlay.value);
  return { ...page, store, notices, save, isInPlay };
}

const play = (save) => save.addTallies('pinball', { games: 1 }, 0);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test.each([
  ['left', ({ window }) => window.dispatchEvent(new Event('pagehide'))],
  ['hidden', ({ document }) => document.dispatchEvent(new Event('visibilitychange'))],
  ['left alone', () => vi.advanceTimersToNextTimer()],
])('what waits is stored when the page is %s, and the notice goes', (_name, happen) => {
  vi.useFakeTimers();
  const page = visit();
  const { store, save, notices } = page;
  store.isFull = true;
  play(save);
  happen(page);
  expect([save.isStored, notices.messages.value.length]).toEqual([false, 1]);
  store.isFull = false;
  happen(page);
  expect([save.isStored, notices.messages.value, vi.getTimerCount()]).toEqual([true, [], 0]);
  expect(openSave(store).save.tallies('pinball').games).toBe(1);
});

test('the browser is asked to keep the save once there is something in it, after play, and once', () => {
  const persist = vi.fn(async () => false);
  const { save, isInPlay, store } = visit({ persist });
  save.setMuted(true);
  isInPlay.value = true;
  play(save);
  expect(persist).not.toHaveBeenCalled();
  for (const value of [false, true, false]) isInPlay.value = value;
  play(visit({ persist }, store).save);
  expect(persist).toHaveBeenCalledOnce();
});

test.each([
  ['is missing', undefined],
  ['throws', { persist: () => JSON.parse('') }],
  ['rejects', { persist: () => Promise.reject(new Error('Denied')) }],
])('saving goes on if the means of asking %s', async (_name, storage) => {
  const { save, notices } = visit(storage);
  play(save);
  // Vitest fails on a rejection that nothing has handled by now.
  await new Promise((resolve) => setTimeout(resolve));
  expect([save.isStored, notices.messages.value]).toEqual([true, []]);
});
