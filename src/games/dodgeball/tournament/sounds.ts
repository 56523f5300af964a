import type { Cue } from '../../../audio/voices';
import type { MatchEvent } from '../rules/tournament/events';

export function soundOf(_event: MatchEvent): Cue {
  return { voices: [], pan: 0, level: 1 };
}
