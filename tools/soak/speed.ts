import { clone } from '../../src/sim/data';
import { ACTIONS } from '../../src/games/pinball/rules/actions';
import { hold } from '../../src/sim/input';
import { Rig } from './rig';

/** How many times faster than real time the rules run, replaying a bot's input without the bot. */
export function simulationSpeed(games: number): number {
  let simulated = 0;
  let spent = 0;
  for (let seed = 1; seed <= games; seed++) {
    const recorded = new Rig({ seed, bot: 'casual' });
    const holds: Record<string, boolean>[] = [];
    recorded.play(900, () => void holds.push(clone(recorded.run.input.held)));

    const { run } = new Rig({ seed });
    const start = performance.now();
    for (const held of holds) {
      for (const action of ACTIONS) hold(run.input, action, held[action] === true);
      run.tick();
    }
    spent += (performance.now() - start) / 1000;
    simulated += run.seconds;
    if (run.report().hash !== recorded.run.report().hash)
      throw new Error(`Seed ${seed} replayed differently.`);
  }
  return simulated / spent;
}
