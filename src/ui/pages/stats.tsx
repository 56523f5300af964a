import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../games/contract/stats';
import { CATALOGUE } from '../../games/catalogue';
import { modeOf, modesLike, type Game } from '../../games/contract/game';
import { formatDuration, formatScore } from '../../platform/format';
import { isKiosk } from '../../platform/kiosk';
import type { Save } from '../../save/save';
import { LevelMeter } from '../widgets/unlocks';
import { useServices } from '../services';
import { Stat } from '../widgets/figures';
import { Menu } from '../widgets/menu';
import { Achievements } from './achievements';
import { DailyRecords } from './daily-records';
import { Records, recordRows, useRowTitle, type RecordRow } from './records';
import { SaveManager } from './save-manager';
import { TopTen } from './top-ten';
import { useKeptKeys } from './use-kept-keys';

interface Props {
  game: Game;
  save: Save;
  recorded: ReadonlySet<string> | null;
}

/** The one with the newest high score, if there is any. */
function latest(rows: readonly RecordRow[]): RecordRow | undefined {
  return rows
    .flatMap((row) => row.entries.map(({ date }) => ({ row, time: Date.parse(date) })))
    .toSorted((a, b) => b.time - a.time)[0]?.row;
}

function GameStats({ game, save, recorded }: Props): VNode {
  const { id, title, stats } = game;
  const tallies = save.tallies(id);
  const [chosen, choose] = useState('');
  const [isBasic, setBasic] = useState(false);
  const records = recordRows(game, save, isBasic);
  const scored = records.filter(({ entries }) => entries.length > 0);
  const shown = scored.find(({ list }) => list === chosen) ?? latest(scored);
  const name = useRowTitle(game, shown);
  const scoreOf = ({ list, ownName }: RecordRow): number =>
    ownName ? 0 : (save.best(id, list)?.score ?? 0);
  // Records can be older than the tallies.
  const best = Math.max(tallies.bestScore ?? 0, ...records.map(scoreOf));
  // A mode with other rules counts its points in another way, so the label names it.
  const mode = modeOf(game, records.find((row) => best > 0 && scoreOf(row) === best)?.mode);
  const isUsual = modesLike(game, game.modes[0]).includes(mode);
  const rows = [
    counted('Games', 'games'),
    {
      label: isUsual ? 'Best score' : `Best score (${mode.title})`,
      value: () => formatScore(best),
    },
    counted('Total score', 'totalScore'),
    ...stats.rows,
    { label: 'Time played', value: () => formatDuration(tallies.seconds ?? 0) },
  ];
  return (
    <section aria-label={title}>
      <h2>
        <a href={`#/${id}`}>{title}</a>
      </h2>
      {stats.unlocks && <LevelMeter unlocks={stats.unlocks} tallies={tallies} />}
      <dl class="stats">
        {rows.map(({ label, value }) => (
          <Stat key={label} label={label} value={value(tallies)} />
        ))}
      </dl>
      {stats.unlocks && (
        <div class="loadouts" role="group" aria-label="Records with">
          <button aria-pressed={!isBasic} onClick={() => setBasic(false)}>
            Any loadout
          </button>
          <button aria-pressed={isBasic} onClick={() => setBasic(true)}>
            Basic only
          </button>
        </div>
      )}
      <Records game={game} rows={records} shown={shown} onShow={choose} />
      {shown && (
        <TopTen
          game={game}
          list={shown.list}
          title={`Top ten${name && `: ${name}`}`}
          entries={shown.entries}
          recorded={recorded}
        />
      )}
      <DailyRecords game={game} recorded={recorded} />
    </section>
  );
}

/** `back` is the game that the player came from, and its link. */
export function StatsPage({ back }: { back?: { game: Game; link: string } }): VNode {
  const { save } = useServices();
  const recorded = useKeptKeys();
  const games = new Set([...(back ? [back.game] : []), ...CATALOGUE]);
  return (
    <main class="page stats-page">
      <header>
        <h1>Stats</h1>
        <p>
          Ranked runs in this browser, including those that you quit.
          {!recorded && ' This browser cannot keep their recordings.'}
        </p>
        <Menu>
          {back && <a href={back.link}>Back to {back.game.title}</a>}
          <a href="#/">Hall</a>
          {!isKiosk() && (
            <a class="minor" href="#/watch">
              Open a recording
            </a>
          )}
        </Menu>
      </header>
      <Achievements />
      <div class="cards">
        {[...games].map((game) => (
          <GameStats key={game.id} game={game} save={save} recorded={recorded} />
        ))}
        {!isKiosk() && <SaveManager />}
      </div>
    </main>
  );
}
