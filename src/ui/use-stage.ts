import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../games/contract/game';
import type { Stage } from '../games/contract/stages';

/** A stage that is fetched to be named or shown. It is undefined until then, and if that fails. */
export function useStage({ stages }: Game, id: string | null): Stage | undefined {
  const [, setArrived] = useState<Stage>();
  // Whoever shows it falls back on the id. Choosing it is what reports a failure.
  useLayoutEffect(() => void (id && stages?.load(id).then(setArrived, () => {})), [stages, id]);
  return id ? stages?.peek(id) : undefined;
}
