import { Track, type Sample } from '../../sim/measurement';
import { ticks } from '../../sim/time';
import type { Playout } from '../rules/playout';

/** Plays for up to `seconds`, or until it is decided, and measures each followed body as the lab does. */
export function measure(playout: Playout, seconds: number): Sample[][] {
  const tracks: (Track | null)[] = playout.followed.map(() => null);
  for (; ; playout.tick()) {
    for (const [index, body] of playout.followed.entries())
      if (body) (tracks[index] ??= new Track(body.id)).note(playout.run);
    if (playout.verdict || playout.run.ticks >= ticks(seconds))
      return tracks.map((track) => track?.samples ?? []);
  }
}
