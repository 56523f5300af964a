// Runs one game's trials at full size: those that every game gets, and then its own, if it has a
// file in soak/. Each game's page in docs/ describes its own.
import { existsSync } from 'node:fs';
import { CATALOGUE, checkGame, checkStage } from '../src/games/catalogue';
import type { Game } from '../src/games/contract/game';
import { messageOf } from '../src/sim/checks';
import { botGameFaults } from './soak/bot-games';

const GAMES_PER_MODE = 30;

function chosenGame(): Game {
  try {
    return checkGame(process.argv[2] ?? CATALOGUE[0]?.id);
  } catch (error) {
    console.error(messageOf(error));
    process.exit(2);
  }
}

const game = chosenGame();
for (const { id: mode } of game.modes) {
  const rules = await game.loadRules(checkStage(game, mode), mode);
  const faults = botGameFaults(rules, mode, GAMES_PER_MODE);
  console.log(`${mode}, ${GAMES_PER_MODE} bot games: ${faults.length} faults`);
  for (const fault of faults) console.log(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}

const ownTrials = new URL(`soak/${game.id}.ts`, import.meta.url);
if (existsSync(ownTrials)) await import(ownTrials.href);
