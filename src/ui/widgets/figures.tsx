// The labelled figures and badges that a game's screens share.
import type { VNode } from 'preact';
import type { Figure } from '../../games/contract/hud';
import { formatTime } from '../../platform/format';
import type { GameSession } from '../../session/game-session';
import type { UnrankedReason } from '../../session/ranking';
import { useServices } from '../services';

export const UNRANKED_LABELS: Readonly<Record<UnrankedReason, string>> = {
  tuned: 'Tuned · unranked',
  bot: 'Bot · unranked',
  program: 'Program input · unranked',
  versus: 'Two players · unranked',
  gear: 'Borrowed gear · unranked',
  showcase: 'From the showcase · unranked',
  seed: 'Chosen seed · unranked',
  rewound: 'Rewound · unranked',
  slowed: 'Slowed · unranked',
  lagging: 'Slow frames · unranked',
  stepped: 'Stepped · unranked',
  prediction: 'Prediction · unranked',
};

export function Stat({ label, value, isUrgent }: Figure): VNode {
  return (
    <div class={isUrgent ? 'stat urgent' : 'stat'}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** The mode that is being played, in a game that has several. */
export function modeTitle({ loaded, mode }: GameSession): string | undefined {
  return loaded.game.modes.length > 1 ? mode.title : undefined;
}

/** Nothing, until a game that keeps one has a longest time for the chosen mode. */
export function LongestTime({ session }: { session: GameSession }): VNode | null {
  const seconds = useServices().save.longest(session.loaded.game.id, session.options.mode);
  return seconds === null ? null : <Stat label="Longest" value={formatTime(seconds)} />;
}
