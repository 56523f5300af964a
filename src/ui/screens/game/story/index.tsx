// The story is fetched during play. Without it the results lack only their chart and its sentence.
import type { VNode } from 'preact';
import { useCode } from '../../../use-code';
import type { GameContext } from '../context';

export const loadStory = (): Promise<typeof import('./run-story')> => import('./run-story');

export function Story({ context }: { context: GameContext }): VNode {
  const code = useCode(loadStory, () => {});
  if (code) return <code.RunStory context={context} />;
  return (
    <>
      <div class="chart" />
      <p class="recap" />
    </>
  );
}
