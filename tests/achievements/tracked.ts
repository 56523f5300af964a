import { CATALOGUE, checkGame } from '../../src/games/catalogue';
import { AchievementTracker } from '../../src/session/achievements/tracker';
import { openSession } from '../session/open-session';

/** Such as `pinball/goal`, sorted. */
export function idsIn(dates = {}) {
  return Object.entries(dates)
    .flatMap(([group, earned]) => Object.keys(earned).map((id) => `${group}/${id}`))
    .toSorted();
}

/** `heard` has the ids of each call of `onEarned`. */
export function track(save) {
  const heard = [];
  const tracker = new AchievementTracker(save, (awards) =>
    heard.push(awards.map(({ group, achievement }) => `${group.id}/${achievement.id}`)),
  );
  return { tracker, heard, earned: () => idsIn(save.storage.data.achievements) };
}

/** A session whose runs are judged. Unless `options` has a seed, `startOn` gives a ranked run one. */
export async function openTracked(id, mode, stageId = null, options = {}) {
  const game = checkGame(id);
  const rules = await game.loadRules(stageId, mode);
  const stage = stageId && game.stages.peek(stageId);
  const opened = openSession(game, rules, { mode, ...options }, undefined, stage);
  const tracked = track(opened.save);
  const { session, advance } = opened;
  const judge = () => tracked.tracker.judgeRun(session.attempt);
  return {
    ...opened,
    ...tracked,
    judge,
    startOn(seed, start = () => session.start()) {
      const { random } = Math;
      Math.random = () => (seed + 0.5) / 2 ** 32;
      start();
      Math.random = random;
    },
    /** The bot only tells the keys what to do, so the run is the player's. */
    play(skill, seconds, isDone = () => false) {
      const { run } = session;
      const bot = rules.bot(skill, run.setup.seed);
      while (session.phase === 'playing' && run.seconds < seconds && !isDone()) {
        for (let tick = 0; tick < 24 && session.phase === 'playing'; tick++) {
          bot.play(run.state, run.tuning, run.input);
          advance(1 / 240);
        }
        judge();
      }
    },
  };
}

/** The game, mode and stage of each mode for one player. */
export function playablesOn(stagesOf) {
  return CATALOGUE.flatMap((game) =>
    game.modes
      .filter(({ twoPlayers }) => !twoPlayers)
      .flatMap(({ id, hasStages }) =>
        (hasStages ? stagesOf(game) : [null]).map((stage) => [game.id, id, stage]),
      ),
  );
}
