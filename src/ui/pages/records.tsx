// A game's table of records in Stats: a row for each mode, or for each stage that has been played.
import type { VNode } from 'preact';
import { keepsLongestTime, modeOf, type Game } from '../../games/contract/game';
import { formatTime } from '../../platform/format';
import type { Save, ScoreEntry } from '../../save/save';
import { formatResult } from '../../save/scores';
import { listOf, medalOf, type Selection } from '../../session/records';
import { useServices } from '../services';
import { useStage } from '../use-stage';
import { selectionTitle } from '../widgets/figures';
import { Medal, NextMedal } from '../widgets/medals';
import { loadoutName } from '../widgets/unlocks';

export interface RecordRow extends Selection {
  list: string;
  entries: readonly ScoreEntry[];
  medal: number;
  /** For someone's own stage, which has a row for each version that was played. */
  ownName?: string;
}

function ownRows(game: Game, save: Save, mode: string): RecordRow[] {
  return Object.entries(save.storage.data.scores[game.id] ?? {}).flatMap(([list, entries]) => {
    const [listMode, version = ''] = list.split('/');
    const name = entries[0]?.stageName;
    if (listMode !== mode || !name) return [];
    const ownName = `${name} (version ${version.slice(-4)})`;
    return {
      mode,
      stage: null,
      list,
      entries,
      medal: medalOf(save, game, { mode, stage: version }),
      ownName,
    };
  });
}

export function useRowTitle(game: Game, row: RecordRow | undefined): string {
  const stage = useStage(game, row?.stage ?? null);
  const title = row && selectionTitle(game, modeOf(game, row.mode), stage);
  return [title, row?.ownName].filter(Boolean).join(' · ');
}

/** A mode in which no stage has a record yet has a row for its first. */
export function recordRows(game: Game, save: Save, isBasic: boolean): RecordRow[] {
  return game.modes
    .filter(({ twoPlayers }) => !twoPlayers)
    .flatMap(({ id: mode, hasStages }) => {
      const rows = ((hasStages && game.stages?.ids) || [null]).map((stage) => {
        const list = listOf(game, { mode, stage });
        const entries = isBasic ? save.basicScores(game.id, list) : save.scores(game.id, list);
        return {
          mode,
          stage,
          list,
          entries,
          medal: stage ? medalOf(save, game, { mode, stage }) : 0,
        };
      });
      const played = rows.filter(({ list, medal }) => medal > 0 || save.best(game.id, list));
      return [...(played.length > 0 ? played : rows.slice(0, 1)), ...ownRows(game, save, mode)];
    });
}

interface Props {
  game: Game;
  rows: readonly RecordRow[];
  /** The one whose top ten is on show. */
  shown: RecordRow | undefined;
  onShow: (list: string) => void;
}

function Row({ game, rows, row, shown, onShow }: Props & { row: RecordRow }): VNode {
  const { unlocks, keepsLongestTime: hasColumn } = game.stats;
  const longest = useServices().save.longest(game.id, row.list);
  const mode = modeOf(game, row.mode);
  const stage = useStage(game, row.stage);
  const goals = stage?.medalGoals(mode.id);
  const title = useRowTitle(game, row) || mode.title;
  const [best] = row.entries;
  const time = longest === null ? '–' : formatTime(longest);
  return (
    <>
      <tr>
        <th scope="row">
          {best && rows.length > 1 ? (
            <button
              aria-label={`${title}: top ten`}
              aria-pressed={row === shown}
              onClick={() => onShow(row.list)}
            >
              {title}
            </button>
          ) : (
            title
          )}
        </th>
        <td>{best ? formatResult(best) : '–'}</td>
        <td>{best ? formatTime(best.seconds) : '–'}</td>
        {hasColumn && <td>{keepsLongestTime(game, mode) && time}</td>}
        {unlocks && <td class="words">{best ? loadoutName(game, best.loadout) : '–'}</td>}
      </tr>
      {(goals || row.medal > 0) && (
        <tr class="medal-row">
          <td class="words" colSpan={3 + Number(Boolean(hasColumn)) + Number(Boolean(unlocks))}>
            {row.medal > 0 && <Medal medal={row.medal} />}{' '}
            {goals && <NextMedal goals={goals} medal={row.medal} />}
          </td>
        </tr>
      )}
    </>
  );
}

export function Records(props: Props): VNode {
  const { stats } = props.game;
  return (
    <table>
      <thead>
        <tr class="label">
          <th>Mode</th>
          <th>Record</th>
          <th>Time</th>
          {stats.keepsLongestTime && <th>Longest</th>}
          {stats.unlocks && <th>Loadout</th>}
        </tr>
      </thead>
      <tbody>
        {props.rows.map((row) => (
          <Row key={row.list} {...props} row={row} />
        ))}
      </tbody>
    </table>
  );
}
