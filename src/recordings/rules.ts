// Finds the rules that play a recording, and refuses whatever they could never have been given.
import { checkGame, checkMode, checkPlayers, stagesIn } from '../games/catalogue';
import { modeOf, rulesVersionOf, type Game } from '../games/contract/game';
import type { Stage } from '../games/contract/stages';
import { equipped } from '../games/contract/stats';
import * as check from '../sim/checks';
import { labKitOf } from '../sim/default-lab-kit';
import { length } from '../sim/math';
import type { Placement } from '../sim/placement';
import type { Rules } from '../sim/rules';
import { checkLimit, MOST_PLACED_AT_ONCE } from './limits';
import { hasSameRules, type Recording } from './recording';

/** What rounding may add to a stick's length. */
const SLACK = 1e-9;

export type RulesFor = {
  game: Game;
  /** As this release has it. Null if there is none, or it is gone. */
  stage: Stage | null;
} & ({ rules: Rules; whyNotReplayed: null } | { rules: null; whyNotReplayed: string });

/** Call it before any play. It throws an error that names the cause. Under other rules, only the game must be known. */
export async function loadRulesFor(recording: Recording): Promise<RulesFor> {
  const game = judged(() => checkGame(recording.game));
  const { rulesVersion, setup } = recording;
  const present = rulesVersionOf(game, setup.mode);
  if (rulesVersion !== present) {
    const which = rulesVersion < present ? 'earlier' : 'later';
    const whyNotReplayed = `It was played under ${which} rules of ${game.title}: version ${rulesVersion}, and this arcade has version ${present}.`;
    const stage = await loadStage(recording, game).catch(() => null);
    return { game, stage, rules: null, whyNotReplayed };
  }

  judged(() => {
    checkMode(game, setup.mode);
    checkPlayers(game, setup.players);
    if (recording.stage) stagesIn(game, setup.mode, recording.stage.id);
    else if (modeOf(game, setup.mode).hasStages) throw new Error('It names no stage.');
  });
  const stage = await loadStage(recording, game);
  if (!hasSameRules(recording, game, stage)) {
    const noun = game.stages?.noun.toLowerCase();
    const whyNotReplayed = stage
      ? `Its ${noun}, ${check.describe(stage.file.name)}, has changed since it was played.`
      : `This arcade does not have its ${noun}, ${check.describe(recording.stage?.id)}.`;
    return { game, stage, rules: null, whyNotReplayed };
  }
  const rules = await game.loadRules(stage, setup.mode);
  judged(() => {
    checkLoadout(game, setup.loadout);
    check.checkTuning(rules.knobs, setup.tuning);
    checkChanges(rules, recording);
  });
  return { game, stage, rules, whyNotReplayed: null };
}

function refused(cause: unknown): Error {
  return new Error(`The recording cannot be played. ${check.messageOf(cause)}`, { cause });
}

function judged<Result>(judge: () => Result): Result {
  try {
    return judge();
  } catch (cause) {
    throw refused(cause);
  }
}

async function loadStage({ stage }: Recording, { stages }: Game): Promise<Stage | null> {
  if (!stage || !stages) return null;
  if (stage.id !== null) return stages.ids.includes(stage.id) ? stages.load(stage.id) : null;
  // An error before the file is asked for may be the connection's, and is passed on as it is.
  let isAsked = false;
  return stages
    .readOwn(() => {
      isAsked = true;
      return stage.file;
    })
    .catch((cause: unknown) => {
      throw isAsked ? refused(`Its own stage cannot be read. ${check.messageOf(cause)}`) : cause;
    });
}

function checkLoadout({ stats }: Game, loadout: readonly string[]): void {
  if (loadout[0] !== undefined && !stats.unlocks)
    throw new Error(`Unknown gear ${check.describe(loadout[0])}. This game has none.`);
  const fitted = loadout.reduce<string[]>((others, id) => equipped(stats, others, id), []);
  if (fitted.length < loadout.length)
    throw new Error(`This gear cannot be fitted together: ${check.describe(loadout)}.`);
}

function checkChanges(rules: Rules, { changes }: Recording): void {
  const checkPlacement = placementCheck(rules);
  let placed = { tick: 0, count: 0 };
  for (const change of changes) {
    if ('action' in change) check.checkChoice('action', change.action, rules.actions);
    else if (change.type === 'tune') check.checkKnobValue(rules.knobs, change.knob, change.value);
    else if (change.type === 'stick' && length(change.x, change.y) > 1 + SLACK)
      throw new Error(`A stick cannot be tilted as far as ${change.x}, ${change.y}.`);
    else if (change.type === 'place') {
      placed = { tick: change.tick, count: placed.tick === change.tick ? placed.count + 1 : 1 };
      checkLimit('bodies moved in one tick', placed.count, MOST_PLACED_AT_ONCE);
      checkPlacement(change.placement);
    }
  }
}

function placementCheck(rules: Rules): (placement: Placement) => void {
  const { movable } = labKitOf(rules);
  const kinds = Object.keys(movable);
  const { width, height } = rules.field;
  return ({ kind, isNew, x, y, vx, vy }) => {
    const { topSpeed = 0, add } = movable[check.checkChoice('kind to move', kind, kinds)] ?? {};
    if (isNew && !add) throw new Error(`No ${kind} can be added.`);
    // A body that is only given a new speed may be a little off the field.
    check.checkNumber(`A ${kind}'s x`, x, -width, 2 * width);
    check.checkNumber(`A ${kind}'s y`, y, -height, 2 * height);
    if (topSpeed > 0) check.checkNumber(`A ${kind}'s speed`, length(vx, vy), 0, topSpeed);
  };
}
