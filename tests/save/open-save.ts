import { Save } from '../../src/save/save';
import { memoryStore } from './memory-store';

/** A tab's save, and what it has told the player. `store` may be a function that throws. */
export function openSave(store = memoryStore()) {
  const told = [];
  const reach = typeof store === 'function' ? store : () => store;
  return { save: new Save(reach, (message) => told.push(message)), told, store };
}
