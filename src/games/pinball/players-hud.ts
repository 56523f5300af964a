// What the HUD adds where players take turns.
import { formatScore } from '../../platform/format';
import type { Hud } from '../contract/hud';
import { playerScores } from './rules/players';
import type { PinballState } from './rules/state';

function nameOf(player: number): string {
  return `Player ${player + 1}`;
}

export function withPlayers(hud: Hud, state: PinballState): Hud {
  if (state.waiting.length === 0) return hud;
  const scores = playerScores(state);
  const all = scores.map((score, player) => ({ label: nameOf(player), value: formatScore(score) }));
  const scorer = nameOf(state.player);
  if (state.outcome) {
    const isTie = scores.filter((score) => score === state.score).length > 1;
    return {
      ...hud,
      scorer,
      goal: undefined,
      verdict: isTie ? 'A tie' : `${scorer} wins`,
      figures: all,
    };
  }
  const detail = `Ball ${state.ballsPerGame - state.ballsLeft + 1}`;
  return {
    ...hud,
    scorer,
    figures: all.toSpliced(state.player, 1),
    banner: hud.banner ?? (hud.prompt && { title: scorer, detail, place: 'middle' }),
  };
}
