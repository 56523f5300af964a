import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../games/contract/game';
import { formatDate, formatTime } from '../../platform/format';
import { recordKey } from '../../recordings/keys';
import { isSameRun } from '../../save/format';
import { formatResult } from '../../save/scores';
import type { ScoreEntry } from '../../save/save';
import { useServices } from '../services';
import { loadoutName } from '../widgets/unlocks';
import { InitialsDialog } from './initials-dialog';
import { RecordingDialog } from './recording-dialog';

interface Props {
  game: Game;
  /** Its name in the save, and its caption. */
  list: string;
  title: string;
  entries: readonly ScoreEntry[];
  /** The keys of the recordings that are kept. */
  recorded: ReadonlySet<string> | null;
}

/** It stays with its entry when another tab's run moves that down the list. */
function keyOf(entry: ScoreEntry, index: number, entries: readonly ScoreEntry[]): string {
  const twins = entries.slice(0, index).filter((each) => isSameRun(each, entry));
  const { date, score, against, seconds, loadout } = entry;
  return [date, score, against, seconds, loadout, twins.length].join();
}

export function TopTen({ game, list, title, entries, recorded }: Props): VNode {
  const { save } = useServices();
  const [editedKey, edit] = useState('');
  const [opened, open] = useState<ScoreEntry | null>(null);
  const caption = (entry: ScoreEntry): string =>
    `${formatResult(entry)} in ${game.title}, ${formatDate(entry.date)}`;
  const keys = entries.map(keyOf);
  const place = keys.indexOf(editedKey);
  const edited = entries[place];
  return (
    <>
      <table class="top-ten">
        <caption class="label">{title}</caption>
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
            <tr key={keys[index]}>
              <th scope="row">{index + 1}</th>
              <td class="signature">
                <button
                  aria-label={`${entry.initials || 'No initials'}: change for #${index + 1}`}
                  onClick={() => edit(keyOf(entry, index, entries))}
                >
                  {entry.initials || '–'}
                </button>
              </td>
              <td>
                {recorded?.has(recordKey(game.id, entry)) ? (
                  <button
                    class="recorded"
                    aria-label={`${formatResult(entry)}: watch, race or share`}
                    onClick={() => open(entry)}
                  >
                    {formatResult(entry)}
                  </button>
                ) : (
                  formatResult(entry)
                )}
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
      {opened && (
        <RecordingDialog
          caption={caption(opened)}
          game={game.id}
          recordingKey={recordKey(game.id, opened)}
          onClose={() => open(null)}
        />
      )}
      {edited && (
        <InitialsDialog
          caption={caption(edited)}
          place={place}
          initials={edited.initials ?? ''}
          onChange={(initials) => save.mendInitials(game.id, list, edited, initials)}
          onClose={() => edit('')}
        />
      )}
    </>
  );
}
