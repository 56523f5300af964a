import type { VNode } from 'preact';
import { challengeLink } from '../../session/sharing';
import { modeOf } from '../../games/contract/game';
import { formatScore, formatTime } from '../../platform/format';
import { formatResult } from '../../save/scores';
import { placeOf } from '../../save/format';
import { loadoutName, Promotion } from '../widgets/unlocks';
import { CopyButton } from '../widgets/copy-button';
import { readHud } from '../hud/hud';
import { InitialsEntry } from '../widgets/initials-entry';
import {
  LongestTime,
  Menu,
  modeTitle,
  Stat,
  UNRANKED_LABELS,
  type ScreenProps,
} from '../widgets/parts';

const SCORES_SHOWN = { alone: 5, withLoadouts: 3 };
const VERDICTS = { won: 'You win', lost: 'Game over' };

export function ResultsScreen({ host, session }: ScreenProps): VNode {
  const { run, unranked, options, loaded } = session;
  const { entry, isLongest } = session.newRecords;
  const { unlocks } = loaded.game.stats;
  const hud = readHud(session);
  const { score, outcome, goal, figures } = hud;
  const { versus, next } = session.mode;
  const mode = modeTitle(session);
  const scores = host.save.scores(loaded.game.id, run.setup.mode);
  const place = entry ? placeOf(entry, scores) : -1;
  const placed = scores[place];
  const shown = unlocks ? SCORES_SHOWN.withLoadouts : SCORES_SHOWN.alone;
  // This run takes the last row, if it placed any lower.
  const rows = [...scores.entries()].filter(
    ([index]) => index < shown - 1 || index === Math.max(place, shown - 1),
  );
  return (
    <div class={loaded.game.controls.locksAtEnd ? 'veil' : 'veil delayed'}>
      <section
        class={`panel results ${outcome} ${unlocks ? 'long' : ''}`}
        role="dialog"
        // A screen reader says this as the focus comes in.
        aria-labelledby="results-heading results-score"
        aria-describedby={unranked ? 'results-standing' : placed && 'results-place'}
      >
        <h1 id="results-heading">
          {hud.verdict ?? (outcome && (versus?.verdicts ?? VERDICTS)[outcome])}
        </h1>
        {mode && <p class="label">{mode}</p>}
        <p id="results-score" class="final-score" style={{ '--letters': formatResult(hud).length }}>
          {formatResult(hud)}
        </p>
        {place === 0 && score > 0 && <p class="badge record">New best score</p>}
        {isLongest && <p class="badge record">New longest time</p>}
        {unranked && (
          <p id="results-standing" class="badge">
            {UNRANKED_LABELS[unranked]}
          </p>
        )}
        {goal !== null && score < goal && (
          <p>
            {formatScore(goal - score)} short of {formatScore(goal)}.
          </p>
        )}
        {options.beat !== null && (
          <p>
            {score > options.beat ? 'You beat' : 'You did not beat'} {formatScore(options.beat)}
            {session.ranking.isAided && score > options.beat && ', with help'}.
          </p>
        )}
        <dl class="stats">
          {figures.map((figure) => (
            <Stat key={figure.label} {...figure} />
          ))}
          <Stat label="Time" value={formatTime(run.seconds)} />
          {!versus && (
            <Stat label="Best" value={scores[0] ? formatResult(scores[0]) : 'None yet'} />
          )}
          <LongestTime host={host} session={session} />
        </dl>
        {scores.length > 1 && (
          <ol class="high-scores" aria-label="High scores">
            {rows.map(([index, row]) => (
              <li key={index} value={index + 1} aria-current={index === place}>
                <span class="signature">{row.initials}</span> <span>{formatResult(row)}</span>{' '}
                <span>{formatTime(row.seconds)}</span>
                {unlocks && <small>{loadoutName(loaded.game, row.loadout)}</small>}
              </li>
            ))}
          </ol>
        )}
        <Promotion host={host} session={session} />
        <Menu>
          {next && outcome === 'won' && (
            <button onClick={() => session.startMode(next)}>
              Next: {modeOf(loaded.game, next).title}
            </button>
          )}
          <button onClick={() => session.start()}>Play again</button>
          {placed && (
            <InitialsEntry
              place={place}
              initials={placed.initials ?? ''}
              device={host.device}
              onChange={(initials) => {
                host.save.sign(loaded.game.id, run.setup.mode, placed, initials);
                host.onChange();
              }}
            />
          )}
          {session.unrankedChoice && (
            <button onClick={() => session.startRanked()}>Play ranked</button>
          )}
          <button class="minor" onClick={() => session.lab.startReplay()}>
            Replay
          </button>
          <button class="minor" onClick={() => host.rewind()}>
            Rewind
          </button>
          {!versus && (
            <CopyButton host={host} label="Copy challenge" link={() => challengeLink(session)} />
          )}
          <button class="minor" onClick={() => session.quit()}>
            Quit
          </button>
          <a class="minor" href="#/stats">
            Stats
          </a>
        </Menu>
      </section>
    </div>
  );
}
