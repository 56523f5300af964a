import { useEffect, useState } from 'preact/hooks';
import { keptKeys, storeVersion } from '../../recordings/store';
import { useServices } from '../services';

/** Those of the recordings in this browser, or null where it cannot keep any. */
export function useKeptKeys(): ReadonlySet<string> | null {
  const [keys, setKeys] = useState<ReadonlySet<string> | null>(new Set());
  // Another tab's recording comes with a change to the save.
  const { data } = useServices().save.storage;
  const version = storeVersion.value;
  useEffect(() => {
    keptKeys().then(
      (kept) => setKeys(new Set(kept)),
      () => setKeys(null),
    );
  }, [data, version]);
  return keys;
}
