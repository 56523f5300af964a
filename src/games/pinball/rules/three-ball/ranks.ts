// Missions raise the rank, and one of them may light an extra ball.
import type { Table } from '../table/table';
import { report } from '../tick';
import { GIVE } from './awards';
import type { Feature } from './feature';

/** Empty on a table that has none. */
export function ranksOf({ rules }: Table): readonly string[] {
  return rules.missions?.ranks ?? [];
}

export const RANKS: Feature = {
  onEvent(tick, threeBall, event) {
    const { missions } = tick.table.rules;
    if (!missions || (event.type !== 'missionDone' && event.type !== 'wizardJackpot')) return;
    if (event.type === 'missionDone' && threeBall.missions === missions.extraBallAfter)
      GIVE['extra-ball'](tick, threeBall, event);
    // The missions share out the ranks, but a wizard mode keeps the last for its super jackpot.
    const top = ranksOf(tick.table).length - 1;
    const share = Math.min(1, threeBall.missions / missions.list.length);
    const earned =
      event.type === 'wizardJackpot' ? top : Math.floor((missions.wizard ? top - 1 : top) * share);
    while (threeBall.rank < earned) report(tick, 'rankUp', event, ++threeBall.rank);
    // With no wizard mode to open them again, they open at once.
    if (!missions.wizard && threeBall.finished.every(Boolean)) threeBall.finished.fill(false);
  },
};
