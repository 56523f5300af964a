import type { VNode } from 'preact';
import type { GameSession } from '../../session/game-session';
import { useServices } from '../services';

/** On the results: what this run has earned, if anything. */
export function RunAchievements({ session: { attempt } }: { session: GameSession }): VNode | null {
  const achievements = useServices().achievements.value;
  return attempt && achievements && achievements.renderEarnedBy(attempt);
}
