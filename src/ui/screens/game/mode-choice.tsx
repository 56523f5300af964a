// The title's modes: as cards, by name, or with the steps of difficulty numbered above the others.
import type { VNode } from 'preact';
import { modesLike, type Mode } from '../../../games/contract/game';
import type { GameSession } from '../../../session/game-session';
import { Keys, MENU_INPUTS } from '../../widgets/keys';

/** With more modes than this, only the chosen one shows its summary. */
const MOST_MODE_CARDS = 3;

interface Props {
  session: GameSession;
  choose(mode: string): void;
}

export function ModeChoice({ session: { loaded, mode: chosen }, choose }: Props): VNode | null {
  const { game, stage } = loaded;
  if (stage?.isPractice) return null;
  const isCrowded = game.modes.length > MOST_MODE_CARDS;
  // Solo modes that share the first one's rules are steps of difficulty, so numbers will do for them.
  const steps = modesLike(game, game.modes[0]).filter(({ twoPlayers }) => !twoPlayers);
  const isNumbered = steps.length > MOST_MODE_CARDS;
  const namedStep = steps.includes(chosen) ? chosen : steps[0];
  const option = (mode: Mode): VNode => {
    const number = isNumbered && mode !== namedStep ? steps.indexOf(mode) + 1 : 0;
    return (
      <label key={mode.id} class={number ? 'step' : ''} title={number ? mode.title : undefined}>
        <input
          type="radio"
          name="mode"
          aria-label={mode.title}
          checked={mode === chosen}
          onChange={() => choose(mode.id)}
        />
        <strong>{number || mode.title}</strong>
        {!isCrowded && <span>{mode.summary}</span>}
      </label>
    );
  };
  const rows = [steps, game.modes.filter((mode) => !steps.includes(mode))];
  return (
    <>
      <div
        class={`modes ${isCrowded ? 'named' : ''} ${isNumbered ? 'numbered' : ''}`}
        role="radiogroup"
        aria-label="Mode"
      >
        {isNumbered
          ? rows.map((row, index) => <div key={index}>{row.map(option)}</div>)
          : game.modes.map(option)}
      </div>
      {isCrowded && (
        <p class="mode-summary">
          <Keys inputs={MENU_INPUTS.sideways} /> {chosen.summary}
        </p>
      )}
    </>
  );
}
