import type { VNode } from 'preact';
import { ownCommands } from '../../input/slots';
import { ControlsHelp } from '../widgets/controls-help';
import { Keys, Menu, type ScreenProps } from '../widgets/parts';
import { RulesCard } from '../widgets/rules-card';

export function PauseScreen({ host, visit }: ScreenProps): VNode {
  const { restart } = ownCommands(visit.machine.game);
  const isRewound = visit.lab.history?.isRewound;
  return (
    <div class="veil pause">
      <section class="panel" role="dialog" aria-labelledby="pause-heading">
        <h1 id="pause-heading">{visit.isConfirmingRestart ? 'Restart?' : 'Paused'}</h1>
        {visit.isConfirmingRestart && restart && (
          <p>
            Press <Keys host={host} inputs={host.bindings.of(restart)} /> again to restart and lose
            your points.
          </p>
        )}
        <Menu>
          <button onClick={() => visit.resume()}>{isRewound ? 'Play from here' : 'Resume'}</button>
          {isRewound && <button onClick={() => visit.lab.scrubTo(Infinity)}>Back to now</button>}
          <button class="minor" onClick={() => visit.start()}>
            Restart
          </button>
          <button class="minor" onClick={() => visit.quit()}>
            Quit
          </button>
          <a class="minor" href="#/settings">
            Settings
          </a>
        </Menu>
        {!visit.isConfirmingRestart && <ControlsHelp host={host} />}
      </section>
      {!visit.isConfirmingRestart && <RulesCard visit={visit} />}
    </div>
  );
}
