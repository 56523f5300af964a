// One experiment: the game's own picture, frozen, with the goal over it and the knobs beside it.
import type { LoadedGame } from '../../session/game-loader';
import type { Screen } from '../../ui/screen';
import type { Services } from '../../ui/services';
import { LIST_LINK, linkToExperiment } from '../links';
import type { CourseEntry } from '../rules/catalogue';
import type { Experiment } from '../rules/experiment';
import { drawPicture } from './draw';
import { KnobKeys } from './knob-keys';
import { Panel, type MainAction } from './panel';
import { ExperimentSession } from './session';
import { Stage } from './stage';
import './play.css';
import './knobs.css';
import './panel.css';

/** What the big button does. After the last experiment it leads to the list. */
function mainAction(session: ExperimentSession, next: CourseEntry | undefined): MainAction {
  const status = session.status.value;
  if (status.phase === 'ready') return { label: 'Run it', press: () => session.run() };
  if (status.phase === 'running') return { label: 'Skip ahead', press: () => session.hurry() };
  if (!status.attempt.verdict.isSolved) return { label: 'Run again', press: () => session.run() };
  return {
    label: next ? 'Next' : 'Finish',
    press: () => location.assign(next ? linkToExperiment(next) : LIST_LINK),
  };
}

export function playScreen(
  services: Services,
  course: readonly CourseEntry[],
  experiment: Experiment,
  loaded: LoadedGame,
  openInLab: (loaded: LoadedGame) => void,
): Screen {
  const { save, speaker, settings } = services;
  const { number, file } = experiment.entry;
  const session = new ExperimentSession(experiment, loaded, {
    save,
    speaker,
    speed: settings.speed,
  });
  const keys = new KnobKeys(session, services);
  const next = course.find((each) => each.number === number + 1);
  const action = (): MainAction => mainAction(session, next);
  const stop = (): void => void (session.status.value.phase === 'running' && session.reset());
  function toLab(): void {
    session.reset();
    openInLab(loaded);
  }
  return {
    name: 'experiment',
    title: file.name,
    loaded,
    hasRun: true,
    get isStill() {
      return session.isStill;
    },
    commands: () => ({
      ...keys.commands,
      confirm: action().press,
      back: session.status.value.phase === 'running' ? stop : () => location.assign(LIST_LINK),
    }),
    advance(seconds) {
      keys.advance(seconds);
      // Nobody could see how it went.
      if (loaded.renderer.webgl.getContext().isContextLost()) stop();
      session.advance(seconds);
    },
    draw: () => drawPicture(session, services.canvas),
    interrupt: stop,
    leave: stop,
    render: () => (
      <main key={experiment.entry.id} class="experiment">
        <Stage session={session} count={course.length} />
        <Panel session={session} keys={keys} action={action} toLab={toLab} />
      </main>
    ),
  };
}
