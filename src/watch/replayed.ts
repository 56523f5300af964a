// A recording, and what playing it again has shown. Watching and racing both begin here.
import { modeOf, type Game } from '../games/contract/game';
import type { Stage } from '../games/contract/stages';
import { betweenFrames } from '../platform/pacing';
import { checkRecording, type Checked } from '../recordings/check';
import { unpackRecording } from '../recordings/link';
import { RecordingPlayer } from '../recordings/player';
import type { Recording } from '../recordings/recording';
import { loadRulesFor } from '../recordings/rules';
import { loadRecording } from '../recordings/store';
import { formatResult } from '../save/scores';
import { defaultTuning } from '../sim/knobs';
import { Run } from '../sim/run';
import { Track } from './track';

export interface Replayed extends Checked {
  /** As it came, so that its link stays the same. */
  original: Recording;
  game: Game;
  stage: Stage | null;
  /** The stage to show it on, which is the default if its own is gone. */
  field: Stage | string | null;
  /** The player's, or without one a fresh run, which stands still under the ghost. */
  run: Run;
  track: Track;
  /** Null if this release lacks its rules. Its `result` is then only claimed, and its track is coarse. */
  player: RecordingPlayer | null;
  whyNotReplayed: string | null;
}

/** The link's options that name a recording. */
export type Source = { run: string } | { kept: string };

export function sourceOf(query: URLSearchParams): Source | null {
  const [run, kept] = [query.get('run'), query.get('kept')];
  if (run !== null) return { run };
  return kept === null ? null : { kept };
}

export function readSource(source: Source): Promise<Recording> {
  return 'run' in source ? unpackRecording(source.run) : loadRecording(source.kept);
}

/** `onProgress` is told the share that has been checked. */
export async function replay(
  recording: Recording,
  signal: AbortSignal,
  onProgress: (share: number) => void = () => {},
): Promise<Replayed> {
  const { game, stage, rules, whyNotReplayed } = await loadRulesFor(recording);
  if (!rules) {
    const mode = modeOf(game, recording.setup.mode);
    const field = mode.hasStages ? (stage ?? game.stages?.defaultId ?? null) : null;
    const present = await game.loadRules(field, mode.id);
    // Its own tuning and gear may no longer make sense.
    const setup = {
      seed: recording.setup.seed,
      mode: mode.id,
      tuning: defaultTuning(present.knobs),
    };
    const run = new Run(present, setup);
    const claimed = { recording, result: recording.result, isVerified: false, landmarks: [] };
    const track = Track.ofTrace(recording, run);
    return {
      ...claimed,
      original: recording,
      game,
      stage,
      field,
      run,
      track,
      player: null,
      whyNotReplayed,
    };
  }
  const player = new RecordingPlayer(rules, recording);
  const { run } = player;
  const track = Track.empty(recording.ticks, run);
  const work = checkRecording(player, () => track.note(run));
  const checked = await betweenFrames(work, signal, () => onProgress(run.ticks / recording.ticks));
  return {
    ...checked,
    original: recording,
    game,
    stage,
    field: stage,
    run,
    track,
    player,
    whyNotReplayed,
  };
}

/** What is wrong with one that has been played again, and does not check out. */
export function describeMismatch({ recording, result }: Replayed): string {
  const [claimed, real] = [formatResult(recording.result), formatResult(result)];
  return claimed === real
    ? `It claims ${claimed}. Its input gives that score too, but not the ending that it claims.`
    : `It claims ${claimed}, but its input gives ${real}.`;
}
