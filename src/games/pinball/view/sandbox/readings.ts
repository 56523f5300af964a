import type { SandboxState } from '../../rules/sandbox';
import type { Sandbox } from '../../rules/table/schema';
import { metres } from '../../rules/table/units';

/** The height that the first ball fell from and the one that it rose to, in words. */
export function heightsOf({ peaks }: SandboxState, { floor }: Sandbox): [string, string] {
  const words = (y: number | undefined): string =>
    y === undefined ? '-' : `${Math.max(0, y - metres(floor)).toFixed(3)} m`;
  return [words(peaks[0]), words(peaks[1])];
}
