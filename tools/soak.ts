// Runs one game's trials at full size. Each game's page in docs/ describes them.
import { checkChoice, messageOf } from '../src/sim/checks';

const TRIALS = {
  pinball: () => import('./soak/pinball'),
  dodgeball: () => import('./soak/dodgeball'),
  chomp: () => import('./soak/chomp'),
};

function chosenGame(): keyof typeof TRIALS {
  try {
    const games = Object.keys(TRIALS) as (keyof typeof TRIALS)[];
    return checkChoice('game with trials', process.argv[2] ?? 'pinball', games);
  } catch (error) {
    console.error(messageOf(error));
    process.exit(2);
  }
}

await TRIALS[chosenGame()]();
