import type { VNode } from 'preact';
import type { MedalGoals } from '../../games/contract/stages';
import { medalName, toMedal } from '../../save/medals';
import type { GameSession } from '../../session/game-session';
import { medalOf } from '../../session/records';
import { useServices } from '../services';

/** `medal` is from 0 to 3. */
export function Medal({ medal }: { medal: number }): VNode {
  return (
    <span class="medal" data-medal={medal}>
      {medalName(medal)}
    </span>
  );
}

/** What the one after `medal` takes. Nothing after gold. */
export function NextMedal({ goals, medal }: { goals: MedalGoals; medal: number }): VNode | null {
  const goal = goals[medal];
  return goal === undefined ? null : (
    <p class="next-medal">
      For {medalName(medal + 1).toLowerCase()}: {goal}
    </p>
  );
}

/** On the results: the run's medal, and what the player's next takes. */
export function RunMedal({ session }: { session: GameSession }): VNode | null {
  const { save } = useServices();
  const { loaded, run, ranking, options } = session;
  const goals = loaded.stage?.medalGoals(run.setup.mode);
  if (!goals || run.setup.players || session.mode.twoPlayers) return null;
  const medal = toMedal(run.rules.summary(run.state).facts.medal);
  return (
    <div class="run-medal">
      {medal > 0 && (
        <p>
          {ranking.newRecords.isNewMedal && 'New: '}
          <Medal medal={medal} />
        </p>
      )}
      <NextMedal goals={goals} medal={Math.max(medal, medalOf(save, loaded.game, options))} />
    </div>
  );
}
