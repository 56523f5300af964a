// Seeds with which pinball's casual bot does something rare. Each is played in Node before it is
// used, so that a change of the rules fails here, and says what to do.
import { PinballRun } from '../../tools/soak/pinball-run';

const WINNING = { seed: 2, mode: 'one-ball', bot: 'casual' };
const JACKPOT = { seed: 2, mode: 'three-ball', bot: 'casual' };

function staleSeed({ seed, mode }, feat) {
  return new Error(
    `With seed ${seed} the casual bot no longer ${feat}. Store another in tests/browser/seeds.ts. ` +
      `"npm run sim -- pinball --mode ${mode} --runs 30 --json" shows some to choose from.`,
  );
}

/** The options of a game that passes 1,000. */
export function winningGame() {
  if (new PinballRun(WINNING).play(900).state.outcome !== 'won') throw staleSeed(WINNING, 'wins');
  return WINNING;
}

/** The options of a game with an early jackpot, and its report at that moment. */
export function jackpotGame() {
  const game = new PinballRun(JACKPOT);
  game.play(150, () => game.events.at(-1)?.type === 'jackpot');
  if (game.saw('jackpot').length === 0) throw staleSeed(JACKPOT, 'makes a jackpot in 150 s');
  return { options: JACKPOT, atJackpot: game.run.report() };
}
