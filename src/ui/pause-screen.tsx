import type { VNode } from 'preact';
import { ControlsHelp } from './controls-help';
import { Keys, Menu, type ScreenProps } from './parts';
import { RulesCard } from './rules-card';

export function PauseScreen({ host, visit }: ScreenProps): VNode {
  const { restartKeys } = visit.machine.game.controls;
  const isRewound = visit.lab.history?.isRewound;
  return (
    <div class="veil pause">
      <section class="panel" role="dialog" aria-labelledby="pause-heading">
        <h1 id="pause-heading">{visit.isConfirmingRestart ? 'Restart?' : 'Paused'}</h1>
        {visit.isConfirmingRestart && (
          <p>
            Press <Keys host={host} codes={restartKeys} /> again to restart and lose your points.
          </p>
        )}
        <Menu>
          <button onClick={() => visit.resume()}>{isRewound ? 'Play from here' : 'Resume'}</button>
          {isRewound && <button onClick={() => visit.lab.scrubTo(Infinity)}>Back to now</button>}
          <button onClick={() => visit.start()}>Restart</button>
          <button onClick={() => visit.quit()}>Quit</button>
        </Menu>
        {!visit.isConfirmingRestart && <ControlsHelp host={host} visit={visit} />}
      </section>
      {!visit.isConfirmingRestart && <RulesCard visit={visit} />}
    </div>
  );
}
