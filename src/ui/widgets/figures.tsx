// The labelled figures and badges that a game's screens share.
import type { VNode } from 'preact';
import type { Game, Mode } from '../../games/contract/game';
import type { Figure } from '../../games/contract/hud';
import type { Stage } from '../../games/contract/stages';
import { formatTime } from '../../platform/format';
import type { GameSession } from '../../session/game-session';
import type { UnrankedReason } from '../../session/ranking';
import type { Tuning } from '../../sim/knobs';
import { useServices } from '../services';

const UNRANKED_LABELS: Readonly<Record<UnrankedReason, string>> = {
  tuned: 'Tuned · unranked',
  bot: 'Bot · unranked',
  program: 'Program input · unranked',
  versus: 'Two players · unranked',
  turns: 'Taking turns · unranked',
  gear: 'Borrowed gear · unranked',
  file: 'Own file · unranked',
  practice: 'Practice · unranked',
  showcase: 'From the showcase · unranked',
  recording: 'Taken over · unranked',
  seed: 'Chosen seed · unranked',
  rewound: 'Rewound · unranked',
  slowed: 'Slowed · unranked',
  lagging: 'Slow frames · unranked',
  stepped: 'Stepped · unranked',
  placed: 'Grabbed · unranked',
  prediction: 'Prediction · unranked',
};

/** A tuning that is a preset's goes by its name. */
export function unrankedLabel(
  { next, run }: GameSession,
  reason: UnrankedReason,
  tuning: Tuning | null,
): string {
  const name = tuning && !next.contest && next.presetName(tuning, run.labKit.presets);
  const label = UNRANKED_LABELS[reason];
  return name
    ? `${name} · ${reason === 'tuned' || reason === 'practice' ? 'unranked' : label}`
    : label;
}

export function Stat({
  label,
  value,
  isUrgent,
}: Omit<Figure, 'value'> & { value: string | VNode }): VNode {
  return (
    <div class={isUrgent ? 'stat urgent' : 'stat'}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** The mode and the stage, each where it could be another. */
export function selectionTitle({ modes, stages }: Game, mode: Mode, stage?: Stage | null): string {
  const isOneOfSeveral = stages?.ids.some((id) => id !== stage?.id);
  return [modes.length > 1 && !stage?.isPractice && mode.title, isOneOfSeveral && stage?.file.name]
    .filter(Boolean)
    .join(' · ');
}

/** The same for what is being played. */
export function modeTitle({ loaded, mode, next }: GameSession): string {
  return next.contest?.title ?? selectionTitle(loaded.game, mode, loaded.stage);
}

/** Nothing, until a game that keeps one has a longest time for the chosen mode. */
export function LongestTime({ session }: { session: GameSession }): VNode | null {
  const { game } = session.loaded;
  const seconds = useServices().save.longest(game.id, session.next.list);
  return seconds === null ? null : <Stat label="Longest" value={formatTime(seconds)} />;
}
