import type { VNode } from 'preact';
import { ownCommands } from '../../input/slots';
import { ControlsHelp } from '../widgets/controls-help';
import { Keys, Menu, type ScreenProps } from '../widgets/parts';
import { RulesCard } from '../widgets/rules-card';

export function PauseScreen({ host, session }: ScreenProps): VNode {
  const { restart } = ownCommands(session.loaded.game);
  const isRewound = session.lab.history?.isRewound;
  return (
    <div class="veil pause">
      <section class="panel" role="dialog" aria-labelledby="pause-heading">
        <h1 id="pause-heading">{session.isConfirmingRestart ? 'Restart?' : 'Paused'}</h1>
        {session.isConfirmingRestart && restart && (
          <p>
            Press <Keys host={host} inputs={host.bindings.of(restart)} /> again to restart and lose
            your points.
          </p>
        )}
        <Menu>
          <button onClick={() => session.resume()}>
            {isRewound ? 'Play from here' : 'Resume'}
          </button>
          {isRewound && <button onClick={() => session.lab.scrubTo(Infinity)}>Back to now</button>}
          <button class="minor" onClick={() => session.start()}>
            Restart
          </button>
          <button class="minor" onClick={() => session.quit()}>
            Quit
          </button>
          <a class="minor" href="#/settings">
            Settings
          </a>
        </Menu>
        {!session.isConfirmingRestart && <ControlsHelp host={host} />}
      </section>
      {!session.isConfirmingRestart && <RulesCard session={session} />}
    </div>
  );
}
