import { formatPercent, formatScore, formatTime } from '../../../platform/format';
import { itemAt } from '../../../sim/data';
import { TICK_SECONDS, ticks } from '../../../sim/time';
import type { Figure, Gauge, Hud } from '../../contract/hud';
import { VENUES, type Match } from '../rules/tournament/plan';
import { bonusOf, rivalsLeft, secondsLeft } from '../rules/tournament/scoring';
import { OPENING_TICKS } from '../rules/tournament/start';
import { ballOf, isIn, playerOf, type Athlete, type MatchState } from '../rules/tournament/state';

const STAMINA_COLOURS = { fresh: '#5cf2a6', winded: '#ff7a6b' };
const CHAMPION_COLOUR = '#ff9aa4';
export const SUMMARY_TICKS = ticks(9);
/** The clock counts down for these last seconds. */
const CLOSING_SECONDS = 30;

function staminaGauge({ stamina, isWinded }: Athlete): Gauge {
  const colour = STAMINA_COLOURS[isWinded ? 'winded' : 'fresh'];
  return { label: isWinded ? 'Winded' : 'Stamina', share: stamina, colour };
}

function champions({ athletes }: MatchState, { rivals }: Match): Gauge[] {
  return rivals.flatMap(({ name }, index) => {
    const { lives, mostLives } = itemAt(athletes, index + 1);
    return name && lives > 0
      ? [{ label: name, share: lives / mostLives, colour: CHAMPION_COLOUR }]
      : [];
  });
}

function finalFigures(state: MatchState, match: Match): Figure[] {
  const { outcome, thrown, strikes, catches, livesLost } = state;
  return [
    outcome === 'won'
      ? { label: 'Bonus', value: `+${formatScore(bonusOf(state, match))}` }
      : { label: 'Rivals left', value: String(rivalsLeft(state)) },
    { label: 'On target', value: thrown ? formatPercent(Math.min(1, strikes / thrown)) : '–' },
    { label: 'Catches', value: String(catches) },
    { label: 'Times hit', value: String(livesLost) },
  ];
}

function clock(state: MatchState): Figure {
  const left = secondsLeft(state);
  return left > CLOSING_SECONDS
    ? { label: 'Time', value: formatTime(state.tick * TICK_SECONDS) }
    : { label: 'Time left', value: formatTime(Math.ceil(left)), isUrgent: true };
}

/** It teaches the throw, and the catch when a life is first lost. */
function prompt(state: MatchState): Hud['prompt'] {
  if (state.thrown === 0 && ballOf(state, playerOf(state))) {
    const text = 'Hold to charge. Let go as the ring fills';
    return { action: 'throw', text, byTouch: 'Hold Throw. Let go as the ring fills' };
  }
  if (state.livesLost !== 1 || state.catches > 0) return undefined;
  const text = 'as a ball arrives, to win a life back';
  return { action: 'catch', text, byTouch: `Tap Catch ${text}` };
}

export function matchHud(match: Match): (state: MatchState) => Hud {
  const { name, summary, venue } = match;
  return (state) => {
    const { outcome, tick } = state;
    const player = playerOf(state);
    const lives = { label: 'Lives', left: player.lives, total: player.mostLives };
    if (outcome) {
      const defeat = isIn(player) ? 'Out of time' : 'Knocked out';
      return {
        verdict: outcome === 'won' ? 'Match won' : defeat,
        figures: finalFigures(state, match),
        lives,
      };
    }
    return {
      figures: [{ label: 'Rivals', value: String(rivalsLeft(state)) }, clock(state)],
      lives,
      timers: [staminaGauge(player), ...champions(state, match)],
      objective: tick < SUMMARY_TICKS ? { title: 'This match', text: summary } : undefined,
      banner:
        tick < OPENING_TICKS
          ? { title: name, detail: VENUES[venue].name, place: 'call' }
          : undefined,
      prompt: prompt(state),
    };
  };
}

export function versusHud({ athletes, outcome }: MatchState): Hud {
  const figures = ['Blue', 'Red'].map((colour, id) => {
    const { lives } = itemAt(athletes, id);
    return { label: `${colour}’s lives`, value: String(lives), isUrgent: !outcome && lives === 1 };
  });
  return { scorer: 'Hits', figures };
}
