import { useLayoutEffect, useState } from 'preact/hooks';

const arrived = new Map<() => Promise<object>, object>();

/** A module that is fetched the first time that it is shown. It is null until then. */
export function useCode<Code extends object>(
  load: () => Promise<Code>,
  onFailure: () => void,
): Code | null {
  const [code, setCode] = useState((arrived.get(load) as Code | undefined) ?? null);
  useLayoutEffect(() => {
    load().then((loaded) => {
      arrived.set(load, loaded);
      setCode(loaded);
    }, onFailure);
  }, [load]);
  return code;
}
