import type { Cue } from '../../../audio/voices';
import type { RushEvent } from '../rules/rush/events';

export function soundOf(_event: RushEvent): Cue {
  return { voices: [], pan: 0, level: 1 };
}
