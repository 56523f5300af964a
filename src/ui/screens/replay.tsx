import type { VNode } from 'preact';
import type { Replay } from '../../session/replay';
import type { ScreenProps } from '../widgets/parts';
import { useFrames } from '../use-frames';

const GO_BACK = { keys: 'Press any key', pad: 'Press any button', touch: 'Tap' };

export function ReplayScreen({ host, session, replay }: ScreenProps & { replay: Replay }): VNode {
  useFrames(host, () => replay.progress);
  return (
    <section class="replay" aria-label="Instant replay" onClick={() => session.lab.endReplay()}>
      <h1>Replay</h1>
      <p>{GO_BACK[host.device]} to go back</p>
      <progress value={replay.progress} aria-label="Replay" />
    </section>
  );
}
