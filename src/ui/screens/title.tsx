import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatScore } from '../../platform/format';
import { formatResult } from '../../save/scores';
import { GearPicker } from '../widgets/unlocks';
import { ControlsHelp } from '../widgets/controls-help';
import {
  KeyHint,
  Keys,
  LongestTime,
  Menu,
  MENU_INPUTS,
  Stat,
  UNRANKED_LABELS,
  type ScreenProps,
} from '../widgets/parts';
import { RulesCard } from '../widgets/rules-card';

/** With more modes than this, only the chosen one shows its name and summary. */
const MOST_MODE_CARDS = 3;

export function TitleScreen({ host, session }: ScreenProps): VNode {
  const { game } = session.loaded;
  const { options, unrankedChoice, nextUnranked } = session;
  const best = host.save.best(game.id, options.mode);
  const longestWord = Math.max(...game.title.split(' ').map((word) => word.length));
  const { place } = host.router;
  const [isArriving] = useState(place.kind === 'game' && place.hall !== null);
  const isCrowded = game.modes.length > MOST_MODE_CARDS;
  return (
    <div class={isArriving ? 'title-page arriving' : 'title-page'}>
      <section class="title-screen">
        <h1 style={{ '--letters': longestWord }}>{game.title}</h1>
        <p class="pitch">{game.pitch}</p>
        <div class={isCrowded ? 'modes crowded' : 'modes'} role="radiogroup" aria-label="Mode">
          {game.modes.map(({ id, title, summary, versus }, index) => (
            <label key={id} title={isCrowded ? title : undefined}>
              <input
                type="radio"
                name="mode"
                aria-label={title}
                checked={id === options.mode}
                onChange={() => session.chooseMode(id)}
              />
              <strong>
                {isCrowded && id !== options.mode ? (versus ? 'VS' : index + 1) : title}
              </strong>
              {!isCrowded && <span>{summary}</span>}
            </label>
          ))}
        </div>
        {isCrowded && (
          <p class="mode-summary">
            <Keys host={host} inputs={MENU_INPUTS.sideways} /> {session.mode.summary}
          </p>
        )}
        <dl class="stats">
          {!session.mode.versus && (
            <Stat label="Best score" value={best ? formatResult(best) : 'None yet'} />
          )}
          <LongestTime host={host} session={session} />
          {options.beat !== null && (
            <Stat label="Score to beat" value={formatScore(options.beat)} />
          )}
          {options.seed !== null && <Stat label="Seed" value={String(options.seed)} />}
        </dl>
        {nextUnranked && <p class="badge">{UNRANKED_LABELS[nextUnranked]}</p>}
        <Menu>
          <button onClick={() => session.start()}>
            Play <KeyHint host={host} inputs={MENU_INPUTS.confirm} />
          </button>
          {unrankedChoice && <button onClick={() => session.startRanked()}>Play ranked</button>}
          {session.loaded.presentation.guide && (
            <button onClick={() => session.showGuide(true)}>How to play</button>
          )}
          <a href="#/stats">Stats</a>
          <a href="#/settings">Settings</a>
          <a href="#/">Hall</a>
          <GearPicker host={host} session={session} />
        </Menu>
        <ControlsHelp host={host} />
      </section>
      <RulesCard session={session} />
    </div>
  );
}
