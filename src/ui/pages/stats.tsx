import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../games/contract/stats';
import { CATALOGUE } from '../../games/catalogue';
import type { Game, Mode } from '../../games/contract/game';
import { formatDuration, formatScore, formatTime } from '../../platform/format';
import { formatResult } from '../../save/scores';
import type { Save, ScoreEntry } from '../../save/save';
import { LevelMeter, loadoutName } from '../widgets/unlocks';
import { useServices } from '../services';
import { Stat } from '../widgets/figures';
import { Menu } from '../widgets/menu';
import { SaveManager } from './save-manager';
import { TopTen } from './top-ten';

interface Props {
  game: Game;
  save: Save;
}

type ScoresOf = (mode: Mode) => readonly ScoreEntry[];

interface RecordsProps extends Props {
  scoresOf: ScoresOf;
  /** The mode whose top ten is on show. */
  shown: Mode | undefined;
  onShow: (mode: Mode) => void;
}

/** The mode of the newest high score, if there is any. */
function latestMode(game: Game, scoresOf: ScoresOf): Mode | undefined {
  return game.modes
    .flatMap((mode) => scoresOf(mode).map(({ date }) => ({ mode, time: Date.parse(date) })))
    .toSorted((a, b) => b.time - a.time)[0]?.mode;
}

function Records({ game, save, scoresOf, shown, onShow }: RecordsProps): VNode {
  const { id, modes, stats } = game;
  const { keepsLongestTime } = stats;
  return (
    <table>
      <thead>
        <tr class="label">
          <th>Mode</th>
          <th>Record</th>
          <th>Time</th>
          {keepsLongestTime && <th>Longest</th>}
          {stats.unlocks && <th>Loadout</th>}
        </tr>
      </thead>
      <tbody>
        {modes
          .filter(({ versus }) => !versus)
          .map((mode) => {
            const [best] = scoresOf(mode);
            const longest = save.longest(id, mode.id);
            return (
              <tr key={mode.id}>
                <th scope="row">
                  {best && modes.length > 1 ? (
                    <button
                      aria-label={`${mode.title}: top ten`}
                      aria-pressed={mode === shown}
                      onClick={() => onShow(mode)}
                    >
                      {mode.title}
                    </button>
                  ) : (
                    mode.title
                  )}
                </th>
                <td>{best ? formatResult(best) : '–'}</td>
                <td>{best ? formatTime(best.seconds) : '–'}</td>
                {keepsLongestTime && <td>{longest === null ? '–' : formatTime(longest)}</td>}
                {stats.unlocks && (
                  <td class="words">{best ? loadoutName(game, best.loadout) : '–'}</td>
                )}
              </tr>
            );
          })}
      </tbody>
    </table>
  );
}

function GameStats({ game, save }: Props): VNode {
  const { id, title, modes, stats } = game;
  const tallies = save.tallies(id);
  const [chosen, choose] = useState<Mode | null>(null);
  const [isBasic, setBasic] = useState(false);
  const scoresOf: ScoresOf = (mode) =>
    isBasic ? save.basicScores(id, mode.id) : save.scores(id, mode.id);
  const shown = chosen && scoresOf(chosen).length > 0 ? chosen : latestMode(game, scoresOf);
  // Records can be older than the tallies.
  const best = Math.max(
    tallies.bestScore ?? 0,
    ...modes.map((mode) => save.best(id, mode.id)?.score ?? 0),
  );
  const rows = [
    counted('Games', 'games'),
    { label: 'Best score', value: () => formatScore(best) },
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
      <Records game={game} save={save} scoresOf={scoresOf} shown={shown} onShow={choose} />
      {shown && <TopTen game={game} mode={shown} entries={scoresOf(shown)} />}
    </section>
  );
}

/** `back` is the game that the player came from, and its link. */
export function StatsPage({ back }: { back?: { game: Game; link: string } }): VNode {
  const { save } = useServices();
  const games = new Set([...(back ? [back.game] : []), ...CATALOGUE]);
  return (
    <main class="page stats-page">
      <header>
        <h1>Stats</h1>
        <p>Ranked runs in this browser, including those that you quit.</p>
        <Menu>
          {back && <a href={back.link}>Back to {back.game.title}</a>}
          <a href="#/">Hall</a>
        </Menu>
      </header>
      <div class="cards">
        {[...games].map((game) => (
          <GameStats key={game.id} game={game} save={save} />
        ))}
        <SaveManager />
      </div>
    </main>
  );
}
