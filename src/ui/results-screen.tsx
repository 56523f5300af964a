import type { VNode } from 'preact';
import { formatScore, formatTime } from '../platform/format';
import { readHud } from './hud';
import { LongestTime, Menu, modeTitle, Stat, UNRANKED_LABELS, type ScreenProps } from './parts';

const SCORES_SHOWN = 5;

export function ResultsScreen({ host, visit }: ScreenProps): VNode {
  const { run, place, unranked, choice, machine } = visit;
  const { score, outcome, goal, figures } = readHud(visit);
  const mode = modeTitle(visit);
  const scores = host.save.scores(machine.game.id, run.setup.mode);
  return (
    <div class={machine.game.controls.locksAtEnd ? 'veil' : 'veil delayed'}>
      <section class={`panel ${outcome}`} role="dialog" aria-labelledby="results-heading">
        <h1 id="results-heading">{outcome === 'won' ? 'You win' : 'Game over'}</h1>
        {mode && <p class="label">{mode}</p>}
        <p class="final-score">{formatScore(score)}</p>
        {place === 0 && score > 0 && <p class="badge record">New best score</p>}
        {visit.isLongest && <p class="badge record">New longest time</p>}
        {unranked && <p class="badge">{UNRANKED_LABELS[unranked]}</p>}
        {goal !== null && score < goal && (
          <p>
            {formatScore(goal - score)} short of {formatScore(goal)}.
          </p>
        )}
        {choice.beat !== null && (
          <p>
            {score > choice.beat ? 'You beat' : 'You did not beat'} {formatScore(choice.beat)}.
          </p>
        )}
        <dl class="stats">
          {figures.map((figure) => (
            <Stat key={figure.label} {...figure} />
          ))}
          <Stat label="Time" value={formatTime(run.seconds)} />
          <Stat label="Best" value={scores[0] ? formatScore(scores[0].score) : 'None yet'} />
          <LongestTime host={host} visit={visit} />
        </dl>
        {scores.length > 1 && (
          <ol class="high-scores" aria-label="High scores">
            {scores.slice(0, SCORES_SHOWN).map((entry, index) => (
              <li key={index} aria-current={index === place}>
                <span>{formatScore(entry.score)}</span> <span>{formatTime(entry.seconds)}</span>
              </li>
            ))}
          </ol>
        )}
        <Menu>
          <button onClick={() => visit.start()}>Play again</button>
          {visit.unrankedChoice && <button onClick={() => visit.startRanked()}>Play ranked</button>}
          <button onClick={() => visit.quit()}>Quit</button>
        </Menu>
      </section>
    </div>
  );
}
