import type { RunReport } from '../../src/sim/run';
import { PinballRun } from './pinball-run';

/** The idle bot plunges, and both flippers go together `pace` times a second, whatever the ball does. */
export function steadyFlippingGame(mode: string, seed: number, pace: number): RunReport {
  const game = new PinballRun({ seed, mode, bot: 'idle' });
  game.play(900, () => {
    const isDown = (game.run.seconds * pace) % 1 < 0.45;
    game.hold('left', isDown).hold('right', isDown);
  });
  return game.run.report();
}
