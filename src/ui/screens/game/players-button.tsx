import type { VNode } from 'preact';
import { chime } from '../../../audio/menu-sounds';
import { keepFocus } from '../../widgets/menu';
import type { GameContext } from './context';

/** Each press adds a player, as a real machine's start button does. After the last it is one again. */
export function PlayersButton({ context }: { context: GameContext }): VNode | null {
  const { next, loaded } = context.session;
  const { mostPlayers } = loaded.game;
  if (mostPlayers === 1 || next.isPractice || next.contest) return null;
  const { players = 1 } = next.options;
  const add = (): void => {
    next.setPlayers((players % mostPlayers) + 1);
    chime(context.services.speaker);
  };
  return (
    <button aria-live="polite" onMouseDown={keepFocus} onClick={add}>
      {players} {players === 1 ? 'player' : 'players'}
    </button>
  );
}
