// What lies over the picture: the goal, the field's labels and the verdict.
import type { VNode } from 'preact';
import { cabinetArtOf } from '../../hall/cabinet-art';
import { medalName } from '../../save/medals';
import { Room } from '../../ui/hud/touch-controls';
import { useServices } from '../../ui/services';
import { useLive } from '../../ui/use-live';
import { KeyHint, MENU_INPUTS } from '../../ui/widgets/keys';
import { NextMedal } from '../../ui/widgets/medals';
import { LIST_LINK } from '../links';
import { MedalBadge } from '../medal-badge';
import { bestMedal } from '../progress';
import { inPicture } from './draw';
import { FieldLabels } from './labels';
import { lastTickOf, type ExperimentSession, type Try } from './session';

interface ResultProps {
  session: ExperimentSession;
  attempt: Try;
  isBest: boolean;
}

function Success({ session: { experiment }, attempt, isBest }: ResultProps): VNode {
  const { medal, reason } = attempt.verdict;
  const best = bestMedal(useServices().save, experiment.entry);
  return (
    <div class="verdict success">
      <div class="medal award" data-medal={medal}>
        <MedalBadge medal={medal} />
      </div>
      <div class="words">
        <h2>
          <span class="medal" data-medal={medal}>
            {medalName(medal)}
          </span>{' '}
          <small>
            {isBest ? reason : `${reason}. Your best: ${medalName(best).toLowerCase()}`}
          </small>
        </h2>
        <NextMedal goals={experiment.scoring.goals} medal={Math.max(medal, best)} />
      </div>
      <p class="physics">{experiment.file.physics}</p>
    </div>
  );
}

function Miss({ attempt }: ResultProps): VNode {
  return (
    <div class="verdict miss">
      <h2>{attempt.verdict.reason}</h2>
      <p>Move a slider, and the moment resets.</p>
    </div>
  );
}

/** It keeps to the half of the picture that the try did not end in, and goes while the player looks back. */
function Outcome({ session }: { session: ExperimentSession }): VNode {
  const status = session.status.value;
  const isShown = status.phase === 'decided' && status.tick === lastTickOf(status.attempt);
  const place = isShown && status.attempt.verdict.place;
  const isAbove = useLive(() => (place ? inPicture(session.loaded.view, place).y < 0.4 : false));
  const { speed } = session.survey;
  const Result = isShown && status.attempt.verdict.isSolved ? Success : Miss;
  return (
    <div class={`outcome ${isAbove ? 'above' : ''}`} role="status">
      {isShown && <Result session={session} {...status} />}
      {status.phase === 'running' && speed < 1 && <p class="badge">Slow motion {speed}×</p>}
    </div>
  );
}

export function Stage({ session, count }: { session: ExperimentSession; count: number }): VNode {
  const { number, game, file } = session.experiment.entry;
  return (
    <div class="game experiment-stage" style={{ '--neon': cabinetArtOf(game).colours.neon }}>
      <header>
        <h1>
          <b>{number}</b> <span class="unseen">of {count}</span> {file.name}{' '}
          <small>{game.title}</small>
        </h1>
        <a class="plain-button" href={LIST_LINK} aria-label="List of experiments">
          <KeyHint inputs={MENU_INPUTS.back} /> List
        </a>
        <p class="goal">{file.goal}</p>
      </header>
      <Room rig={session.loaded.view.rig} />
      <FieldLabels session={session} />
      <Outcome session={session} />
    </div>
  );
}
