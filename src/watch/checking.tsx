// The screen that shows while a long recording is played again.
import { signal, type ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { formatPercent } from '../platform/format';
import type { Recording } from '../recordings/recording';
import type { Screen } from '../ui/screen';
import { Menu } from '../ui/widgets/menu';
import { replay, type Replayed } from './replayed';

/** A check that is over sooner than this is never seen. */
const UNSEEN_MILLISECONDS = 600;

/** What the router gives to whatever it loads. */
export interface Journey {
  signal: AbortSignal;
  /** Puts a screen up until the loading is done. */
  show(screen: Screen): void;
}

/** Cancel leads to `wayOut`. */
export function replayWithProgress(
  recording: Recording,
  journey: Journey,
  wayOut: string,
): Promise<Replayed> {
  const progress = signal(0);
  const cancel = (): void => location.replace(wayOut);
  let showAt: number | undefined;
  return replay(recording, journey.signal, (share) => {
    progress.value = share;
    showAt ??= performance.now() + UNSEEN_MILLISECONDS;
    if (performance.now() < showAt) return;
    showAt = Infinity;
    journey.show({
      name: 'loading',
      commands: () => ({ back: cancel, confirm: cancel }),
      render: () => <Checking progress={progress} cancel={cancel} />,
    });
  });
}

function Checking({
  progress,
  cancel,
}: {
  progress: ReadonlySignal<number>;
  cancel: () => void;
}): VNode {
  return (
    <main class="page">
      <div class="panel checking">
        <h1>Checking the run</h1>
        <p>It is played again from its input, to see what it really scores.</p>
        <label class="meter">
          <progress value={progress.value} />
          <span class="label">{formatPercent(progress.value)}</span>
        </label>
        <Menu>
          <button onClick={cancel}>Cancel</button>
        </Menu>
      </div>
    </main>
  );
}
