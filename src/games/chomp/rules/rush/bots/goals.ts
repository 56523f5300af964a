// When a bot goes for the orb.
import type { Observation } from './sight';

/** The length of train at which each goes for the orb. */
const DARES = { reacting: 12, planning: 24 };

/** Whether it keeps off the orb, to let the train grow. */
export function isSaving({ train }: Observation, plans: boolean, secondsLeft: number): boolean {
  return train < (plans ? DARES.planning : DARES.reacting) && !(plans && secondsLeft < 8);
}
