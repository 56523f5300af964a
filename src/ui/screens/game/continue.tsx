// The title's part in a run that waits: continuing it, or asking before a new one ends it.
import type { VNode } from 'preact';
import { chime } from '../../../audio/menu-sounds';
import { modeOf, type Game } from '../../../games/contract/game';
import type { Stage } from '../../../games/contract/stages';
import { formatTime } from '../../../platform/format';
import { formatResult } from '../../../save/scores';
import type { WaitingRun } from '../../../save/waiting-runs';
import { meetsTerms } from '../../../session/challenge';
import { checkpointOf } from '../../../session/checkpoint';
import type { GameSession } from '../../../session/game-session';
import { readLink } from '../../../session/links';
import { selectionOf } from '../../../session/records';
import { dropRun, waitingRun } from '../../../session/waiting';
import { isTuned } from '../../../sim/knobs';
import { useStage } from '../../use-stage';
import { selectionTitle } from '../../widgets/figures';
import { KeyHint, MENU_INPUTS } from '../../widgets/keys';
import { withStage } from './choose';
import type { GameContext } from './context';
import { countdownScreen } from './countdown';
import { questionScreen } from './question';

function describe(game: Game, { earnings, isRanked }: WaitingRun, stage?: Stage): string {
  const title = selectionTitle(game, modeOf(game, earnings.mode), stage);
  return `${title && `${title} · `}${formatResult(earnings)} · ${formatTime(earnings.seconds)}${isRanked ? '' : ' · unranked'}`;
}

/** Whether the player has come for something else: another mode or stage, a tuning, more players, or a link's seed or challenge. */
function isOtherwiseSet({ loaded, options }: GameSession, waiting: WaitingRun): boolean {
  const { game, rules } = loaded;
  const { mode, stage } = selectionOf(game, waiting.earnings);
  if (options.mode !== mode || options.stage !== stage) return true;
  if (
    options.seed === null &&
    !options.beat &&
    !options.players &&
    !isTuned(rules.knobs, options.tuning)
  )
    return false;
  const link = checkpointOf(waiting, game)?.link ?? '';
  return !meetsTerms(options, readLink(link, game, rules.knobs));
}

/** Whether Continue is the title's default button. */
export function offersContinueFirst({ session, services }: GameContext): boolean {
  const waiting = waitingRun(services.save, session.loaded.game, session.next.contest?.list);
  return waiting !== undefined && !isOtherwiseSet(session, waiting);
}

/** Calls `start`, once any waiting run has been given up. One with points is asked about first. */
export function startAfresh(context: GameContext, start: () => void): void {
  const { save, speaker } = context.services;
  const { game, stage } = context.session.loaded;
  save.runs.refresh();
  const waiting = waitingRun(save, game, context.session.next.contest?.list);
  if (!waiting || stage?.isPractice) return start();
  const act = (): void => {
    dropRun(save, game, waiting.id);
    start();
  };
  if (!waiting.earnings.score && !waiting.earnings.against) return act();
  const { earnings, isRanked } = waiting;
  const counts = isRanked ? ' It will count as it stands.' : '';
  chime(speaker);
  context.open(
    questionScreen(context, {
      title: 'New game?',
      text: `This ends your waiting run at ${formatResult(earnings)}.${counts}`,
      refusal: 'Keep it',
      answer: 'End it and play',
      act,
    }),
  );
}

interface Props {
  context: GameContext;
  waiting: WaitingRun;
  isDefault: boolean;
}

export function ContinueButton({ context, waiting, isDefault }: Props): VNode {
  const { session, services } = context;
  const { game } = session.loaded;
  const { mode, stage } = selectionOf(game, waiting.earnings);
  const shown = useStage(game, stage);
  const press = (): void =>
    withStage(context, mode, stage, (there) => {
      // Loading its stage may have shown that the run cannot go on, and said so.
      if (there !== context && !services.save.runs.all.some(({ id }) => id === waiting.id)) return;
      // With the lab open the run stays paused, to be looked at.
      if (there.session.continueRun(waiting.id) && !services.isLabOpen.value)
        there.open(countdownScreen(there));
    });
  return (
    <button class="continue" aria-describedby="waiting-run" onClick={press}>
      Continue {isDefault && <KeyHint inputs={MENU_INPUTS.confirm} />}
      <small id="waiting-run" aria-hidden="true">
        {describe(game, waiting, shown)}
      </small>
    </button>
  );
}
