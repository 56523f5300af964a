// Guards the save against storage that fails for a while, and against a browser that clears it.
import { computed, effect } from '@preact/signals';
import { SAVE_KEY, type SaveData } from '../save/format';
import type { Services } from '../ui/services';

const RETRY_MILLISECONDS = 3000;
const RUN_NOT_STORED = "This browser's storage is full, so this run will not survive a reload.";
const ASKED_KEY = `${SAVE_KEY}-persist-asked`;
/** Firefox puts the question to the player. Others decide by how often the site is used, which grows. */
const ASK_AGAIN_MILLISECONDS = 30 * 86_400_000;

function isWorthKeeping({ scores, tallies, presets = {} }: SaveData): boolean {
  return Object.keys({ ...scores, ...tallies }).length + Object.values(presets).flat().length > 0;
}

export async function askToPersist(): Promise<void> {
  try {
    if (Date.now() - Number(localStorage.getItem(ASKED_KEY)) < ASK_AGAIN_MILLISECONDS) return;
    localStorage.setItem(ASKED_KEY, String(Date.now()));
    await navigator.storage.persist();
  } catch {
    // It is missing without HTTPS, and refused in some frames. The save works without it.
  }
}

/** `isInPlay` must read signals. */
export function keepSave(
  { save, notices }: Pick<Services, 'save' | 'notices'>,
  isInPlay: () => boolean,
): void {
  const retry = (): void => void (save.isStored || save.refresh());
  window.addEventListener('pagehide', retry);
  document.addEventListener('visibilitychange', retry);
  effect(() => {
    if (save.isStored) return;
    const timer = setInterval(retry, RETRY_MILLISECONDS);
    return () => clearInterval(timer);
  });

  effect(() => {
    const obstacle = save.storage.obstacle.value;
    return () => void (obstacle && notices.dismiss(obstacle));
  });

  const isRunAtRisk = computed(() => save.runs.isFailing.value && !save.storage.obstacle.value);
  isRunAtRisk.subscribe((isAtRisk) => notices[isAtRisk ? 'add' : 'dismiss'](RUN_NOT_STORED));

  const isTimeToAsk = computed(
    () => save.isStored && isWorthKeeping(save.storage.data) && !isInPlay(),
  );
  isTimeToAsk.subscribe((isTime) => void (isTime && askToPersist()));
}
