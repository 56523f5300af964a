// What lies over the picture: the goal, the field's labels and the verdict.
import type { VNode } from 'preact';
import { cabinetArtOf } from '../../hall/cabinet-art';
import { medalName } from '../../save/medals';
import { titleOf } from '../../session/game-loader';
import { Room } from '../../ui/hud/touch-controls';
import { useServices } from '../../ui/services';
import { useLive } from '../../ui/use-live';
import { KeyHint, MENU_INPUTS } from '../../ui/widgets/keys';
import { NextMedal } from '../../ui/widgets/medals';
import { boundsOf, outlineOf, strokesOf } from '../geometry';
import { LIST_LINK } from '../links';
import { MedalBadge } from '../medal-badge';
import { bestMedal } from '../progress';
import { inPicture } from './draw';
import { FieldLabels } from './labels';
import { lastTickOf, type ExperimentSession, type Try } from './session';

/** About how much of the picture's height a verdict takes. */
const VERDICT_SHARE = 0.15;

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
      <div class="medal prize" data-medal={medal}>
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

/** Whether the markers and the try leave more of the picture's head free than of its foot. */
function isFreerAbove(
  { experiment, loaded: { view } }: ExperimentSession,
  { paths }: Try,
): boolean {
  const places = [
    ...experiment.markers.flatMap(outlineOf),
    ...paths.flatMap((path) => strokesOf(path).flat()),
  ];
  const { bottom, top } = boundsOf(places.map((place) => inPicture(view, place)));
  const [above, below] = [view.rig.room.max.y - top, bottom - view.rig.room.min.y];
  // Where neither end has room, the start of the try is the part to cover.
  const end = paths[0]?.at(-1)?.body;
  if (end && Math.max(above, below) < VERDICT_SHARE) return inPicture(view, end).y < 0.45;
  return above > below;
}

/** The verdict goes while the player looks back through the try. */
function Outcome({ session }: { session: ExperimentSession }): VNode {
  const status = session.status.value;
  const isShown = status.phase === 'decided' && status.tick === lastTickOf(status.attempt);
  const isAbove = useLive(() => isShown && isFreerAbove(session, status.attempt));
  const { speed } = session.survey;
  const Result = isShown && status.attempt.verdict.isSolved ? Success : Miss;
  return (
    <div class={`try-outcome ${isAbove ? 'above' : ''}`} role="status">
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
          <small>{titleOf(session.loaded)}</small>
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
