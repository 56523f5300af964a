// The two teams' fans. What one side cheers, the other gasps at.
import { MathUtils } from 'three';
import type { EventType } from '../../rules/tournament/events';
import type { Match } from '../../rules/tournament/plan';
import { Crowd, type Seat } from '../crowd';
import { addCameraFlashes } from '../stands';
import type { MatchBuilder, MatchMoment } from './builder';
import { mixed, teamsOf } from './teams';

/** For each side, the good news. */
const CHEERED = [
  ['strike', 'catch'],
  ['hit', 'rivalCatch'],
] as const;
const VICTORIES = ['won', 'lost'] as const;
const CHEER_SECONDS = 2.2;

function swell(moment: MatchMoment, type: EventType): number {
  const seconds = moment.since(type);
  return Math.min(1, seconds / 0.2) * (1 - MathUtils.smoothstep(seconds, 0.7, CHEER_SECONDS));
}

function joyOf(moment: MatchMoment, side: 0 | 1): number {
  const { outcome } = moment.state;
  if (outcome) return outcome === VICTORIES[side] ? Math.min(1, moment.since(outcome) / 0.3) : 0;
  return Math.max(swell(moment, CHEERED[side][0]), swell(moment, CHEERED[side][1]));
}

export function seatSpectators(builder: MatchBuilder, match: Match, seats: readonly Seat[]): void {
  const shirts = teamsOf(match).map(({ shirt, trim }) => [
    ...[0, 0.15, 0.4].map((share) => mixed(shirt, '#1a1c38', share)),
    mixed(trim, shirt, 0.2),
    mixed(shirt, '#c8d0e8', 0.7),
  ]);
  const { mood, focus } = new Crowd(builder, seats, {
    shirts,
    isFloating: match.venue === 'station',
  });
  addCameraFlashes(builder, seats, (moment) => Math.max(joyOf(moment, 0), joyOf(moment, 1)) / 2);
  builder.animate((moment) => {
    const home = joyOf(moment, 0);
    const away = joyOf(moment, 1);
    const eager = 0.17 + 0.7 * swell(moment, 'start');
    mood.set(
      Math.max(home, eager * (1 - away)),
      away * (1 - home),
      Math.max(away, eager * (1 - home)),
      home * (1 - away),
    );
    // They follow the first ball that is in flight.
    const share = Math.min(1, 5 * builder.elapsed);
    for (const ball of moment.state.balls) {
      if (ball.thrower === null) continue;
      focus.lerp(ball, share);
      break;
    }
  });
}
