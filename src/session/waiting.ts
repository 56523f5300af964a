// The stored runs that no session is playing: which one to offer, and giving up the others.
import { CATALOGUE } from '../games/catalogue';
import { modeOf, type Game } from '../games/contract/game';
import type { Save } from '../save/save';
import { formatResult } from '../save/scores';
import { uniqueName } from '../save/unique-name';
import type { WaitingRun } from '../save/waiting-runs';
import { checkpointOf, isFromLaterRules } from './checkpoint';
import type { GameCode } from './game-loader';
import { keepRecording } from './keep-recording';
import { writeResult } from './result-writer';

/** Several tabs, or a showcase's visitors, may each leave one. */
const MOST_WAITING = 3;

function readable(save: Save, game: Game): WaitingRun[] {
  return save.runs.of(game.id).filter((run) => !isFromLaterRules(run, game));
}

/** The one that Continue takes up: in a contest's `list`, or else among the usual runs. */
export function waitingRun(save: Save, game: Game, list?: string): WaitingRun | undefined {
  return readable(save, game).find(({ earnings }) => earnings.list === list);
}

/** Ends it, and enters what it had earned. Returns whether it was still waiting. */
export function dropRun(save: Save, game: Game, id: string): boolean {
  const holder = uniqueName();
  const run = save.runs.take(id, holder);
  if (!run) return false;
  const parts = save.runs.tapeOf(id);
  save.runs.end(id, holder);
  if (!run.isRanked) return true;
  const { entry } = writeResult(save, game, run.earnings, run.date);
  keepRecording(save, entry, async () =>
    (await import('./packed-tape')).recordingOfWaiting(game, run, parts),
  );
  return true;
}

/** Drops the runs that cannot go on, and the oldest where too many wait. */
export function tidyWaitingRuns(save: Save, tell: (message: string) => void): void {
  for (const game of CATALOGUE) tidyRunsOf(save, { game, stage: null }, tell);
}

/** The same for one game. With its `stage`, it also drops those from before that stage's file changed. */
export function tidyRunsOf(
  save: Save,
  { game, stage }: Pick<GameCode, 'game' | 'stage'>,
  tell: (message: string) => void,
): void {
  const seen = { usual: 0, contest: 0 };
  for (const run of readable(save, game)) {
    const index = seen[run.earnings.list ? 'contest' : 'usual']++;
    const canGoOn = checkpointOf(run, game, stage) !== null;
    if (canGoOn && index < MOST_WAITING) continue;
    if (dropRun(save, game, run.id) && !canGoOn) tell(cannotGoOn(game, run));
  }
}

function cannotGoOn(game: Game, { isRanked, earnings }: WaitingRun): string {
  const isEntered = isRanked && !modeOf(game, earnings.mode).hasShortAttempts;
  const entered = isEntered ? ` It was counted at ${formatResult(earnings)}.` : '';
  return `This version of the arcade cannot continue your run of ${game.title}.${entered}`;
}
