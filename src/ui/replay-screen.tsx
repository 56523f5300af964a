import type { VNode } from 'preact';
import type { Replay } from '../arcade/lab/replay';
import type { ScreenProps } from './parts';
import { useFrames } from './use-frames';

export function ReplayScreen({ host, visit, replay }: ScreenProps & { replay: Replay }): VNode {
  useFrames(host, () => replay.progress);
  return (
    <section class="replay" aria-label="Instant replay" onClick={() => visit.lab.endReplay()}>
      <h1>Replay</h1>
      <p>Press any key to go back</p>
      <progress value={replay.progress} aria-label="Replay" />
    </section>
  );
}
