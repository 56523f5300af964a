import type { VNode } from 'preact';
import { formatScore } from '../platform/format';
import { ControlsHelp } from './controls-help';
import { Menu, Stat, UNRANKED_LABELS, type ScreenProps } from './parts';

export function TitleScreen({ host, visit }: ScreenProps): VNode {
  const { game } = visit.machine;
  const { choice, unrankedChoice } = visit;
  const best = host.save.best(game.id, choice.mode);
  return (
    <section class="title-screen">
      <h1>{game.title}</h1>
      <p class="pitch">{game.pitch}</p>
      <div class="modes" role="radiogroup" aria-label="Mode">
        {game.modes.map(({ id, title, summary }) => (
          <label key={id}>
            <input
              type="radio"
              name="mode"
              checked={id === choice.mode}
              onChange={() => visit.chooseMode(id)}
            />
            <strong>{title}</strong>
            <span>{summary}</span>
          </label>
        ))}
      </div>
      <dl class="stats">
        <Stat label="Best score" value={best === null ? 'None yet' : formatScore(best)} />
        {choice.beat !== null && <Stat label="Score to beat" value={formatScore(choice.beat)} />}
        {choice.seed !== null && <Stat label="Seed" value={String(choice.seed)} />}
      </dl>
      {unrankedChoice && <p class="badge">{UNRANKED_LABELS[unrankedChoice]}</p>}
      <Menu>
        <button onClick={() => visit.start()}>
          Play <kbd aria-hidden="true">Enter</kbd>
        </button>
        {unrankedChoice && <button onClick={() => visit.startRanked()}>Play ranked</button>}
        <a href="#/">All games</a>
      </Menu>
      <ControlsHelp host={host} visit={visit} />
    </section>
  );
}
