import type { RunReport } from '../../src/sim/run';
import { Rig } from './rig';

/** The idle bot plunges, and both flippers go together `pace` times a second, whatever the ball does. */
export function blindGame(mode: string, seed: number, pace: number): RunReport {
  const rig = new Rig({ seed, mode, bot: 'idle' });
  rig.play(900, () => {
    const isDown = (rig.run.seconds * pace) % 1 < 0.45;
    rig.hold('left', isDown).hold('right', isDown);
  });
  return rig.run.report();
}
