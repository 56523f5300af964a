import type { VNode } from 'preact';
import type { RunControls } from '../contract/game';
import './run-buttons.css';

/** The one that is lit shows what the run is doing. */
export function runButtons(run: RunControls): VNode | null {
  const { phase } = run;
  if (phase === 'title') return null;
  return (
    <div class="run-buttons">
      <button
        aria-pressed={phase === 'playing'}
        onClick={() => (phase === 'over' ? run.start() : run.resume())}
      >
        Start
      </button>
      <button
        aria-pressed={phase === 'paused'}
        disabled={phase === 'over'}
        onClick={() => (phase === 'paused' ? run.resume() : run.pause())}
      >
        Pause
      </button>
      <button onClick={() => run.start()}>Reset</button>
    </div>
  );
}
