import type { VNode } from 'preact';
import type { Game, Mode } from '../../games/contract/game';
import { formatDate, formatTime } from '../../platform/format';
import { formatResult } from '../../save/scores';
import type { ScoreEntry } from '../../save/save';
import { loadoutName } from '../widgets/unlocks';

interface Props {
  game: Game;
  mode: Mode;
  entries: readonly ScoreEntry[];
}

export function TopTen({ game, mode, entries }: Props): VNode {
  return (
    <table class="top-ten">
      <caption class="label">Top ten{game.modes.length > 1 && `: ${mode.title}`}</caption>
      <thead>
        <tr class="label">
          <th aria-label="Place">#</th>
          <th>Initials</th>
          <th>Score</th>
          <th>Time</th>
          <th>Date</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            <td class="signature">{entry.initials || '–'}</td>
            <td>
              {formatResult(entry)}
              {game.stats.unlocks && <small>{loadoutName(game, entry.loadout)}</small>}
            </td>
            <td>{formatTime(entry.seconds)}</td>
            <td class="words">
              <time dateTime={entry.date}>{formatDate(entry.date)}</time>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
