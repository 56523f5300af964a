// The title's part in a run that waits: continuing it, or asking before a new one ends it.
import type { VNode } from 'preact';
import { chime } from '../../../audio/menu-sounds';
import { modeOf } from '../../../games/contract/game';
import type { Stage } from '../../../games/contract/stages';
import { formatTime } from '../../../platform/format';
import { formatResult } from '../../../save/scores';
import type { WaitingRun } from '../../../save/waiting-runs';
import { meetsTerms } from '../../../session/challenge';
import { checkpointOf } from '../../../session/checkpoint';
import type { LoadedGame } from '../../../session/game-loader';
import type { GameSession } from '../../../session/game-session';
import { readLink, type RunOptions } from '../../../session/links';
import { listOf, selectionOf } from '../../../session/records';
import { dropRun, waitingRun } from '../../../session/waiting';
import { isTuned } from '../../../sim/knobs';
import { useStage } from '../../use-stage';
import { selectionTitle } from '../../widgets/figures';
import { KeyHint, MENU_INPUTS } from '../../widgets/keys';
import { withStage } from './choose';
import type { GameContext } from './context';
import { countdownScreen } from './countdown';
import { questionScreen } from './question';

function optionsOf({ game, rules }: LoadedGame, waiting: WaitingRun): RunOptions {
  return readLink(checkpointOf(waiting, game)?.link ?? '', game, rules.knobs);
}

function describe(loaded: LoadedGame, waiting: WaitingRun, stage?: Stage): string {
  const { game } = loaded;
  const { earnings, isRanked } = waiting;
  const { players } = optionsOf(loaded, waiting);
  const title = [selectionTitle(game, modeOf(game, earnings.mode), stage), earnings.stageName]
    .filter(Boolean)
    .join(' · ');
  const standing = players ? `${players} players` : formatResult(earnings);
  return `${title && `${title} · `}${standing} · ${formatTime(earnings.seconds)}${isRanked ? '' : ' · unranked'}`;
}

/** Whether the player has come for something else: another mode or stage, a tuning, more players, or a link's seed or challenge. */
function isOtherwiseSet({ loaded, options }: GameSession, waiting: WaitingRun): boolean {
  const { game, rules } = loaded;
  if (listOf(game, options) !== listOf(game, selectionOf(game, waiting.earnings))) return true;
  if (
    options.seed === null &&
    !options.beat &&
    !options.players &&
    !isTuned(rules.knobs, options.tuning)
  )
    return false;
  return !meetsTerms(options, { ...optionsOf(loaded, waiting), stage: options.stage });
}

/** Whether Continue is the title's default button. */
export function offersContinueFirst({ session, services }: GameContext): boolean {
  const waiting = waitingRun(services.save, session.loaded.game, session.next.contest?.list);
  return waiting !== undefined && !isOtherwiseSet(session, waiting);
}

/** Calls `start`, once any waiting run has been given up. One with points or several players is asked about first. */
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
  const { earnings, isRanked } = waiting;
  if (modeOf(game, earnings.mode).hasShortAttempts) return act();
  const { players } = optionsOf(context.session.loaded, waiting);
  if (!earnings.score && !earnings.against && !players) return act();
  const run = players ? `game of ${players} players` : `run at ${formatResult(earnings)}`;
  const counts = isRanked ? ' It will count as it stands.' : '';
  chime(speaker);
  context.open(
    questionScreen(context, {
      title: 'New game?',
      text: `This ends your waiting ${run}.${counts}`,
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
  const takeUp = (there: GameContext): void => {
    // Loading its stage may have shown that the run cannot go on, and said so.
    if (there !== context && !services.save.runs.all.some(({ id }) => id === waiting.id)) return;
    // With the lab open the run stays paused, to be looked at.
    if (there.session.continueRun(waiting.id) && !services.isLabOpen.value)
      there.open(countdownScreen(there));
  };
  const press = (): void => {
    if (!waiting.earnings.stageName) withStage(context, mode, stage, takeUp);
    else if (stage === session.options.own?.version) takeUp(context);
    // Only its link leads to someone's own stage, whose title then offers Continue first.
    else location.assign(checkpointOf(waiting, game)?.link ?? '#/');
  };
  return (
    <button class="continue" aria-describedby="waiting-run" onClick={press}>
      Continue {isDefault && <KeyHint inputs={MENU_INPUTS.confirm} />}
      <small id="waiting-run" aria-hidden="true">
        {describe(session.loaded, waiting, shown)}
      </small>
    </button>
  );
}
