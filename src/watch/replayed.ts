// A recording, and what playing it again has shown. Watching and racing both begin here.
import type { Game } from '../games/contract/game';
import type { Stage } from '../games/contract/stages';
import { betweenFrames, type Work } from '../platform/pacing';
import { checkRecording, type Checked } from '../recordings/check';
import { unpackRecording } from '../recordings/link';
import { RecordingPlayer } from '../recordings/player';
import type { Recording } from '../recordings/recording';
import { loadRulesFor } from '../recordings/rules';
import { loadRecording } from '../recordings/store';
import { formatResult } from '../save/scores';
import { defaultTuning } from '../sim/knobs';
import type { Rules } from '../sim/rules';
import { Run } from '../sim/run';
import { Track } from './track';

export interface Replayed extends Checked {
  game: Game;
  stage: Stage | null;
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
    const track = Track.ofTrace(
      recording,
      freshRun(game, await game.loadRules(stage ?? undefined), stage),
    );
    const claimed = { recording, result: recording.result, isVerified: false, landmarks: [] };
    return { ...claimed, game, stage, track, player: null, whyNotReplayed };
  }
  const player = new RecordingPlayer(rules, recording);
  const track = Track.empty(recording.ticks, player.run);
  const work: Work<Checked> = checkRecording(player, () => track.note(player.run));
  const checked = await betweenFrames(work, signal, () =>
    onProgress(player.run.ticks / recording.ticks),
  );
  // The input may end the run sooner than it claims.
  track.end = player.run.ticks;
  return { ...checked, game, stage, track, player, whyNotReplayed };
}

/** For a field to show, where the recording's own setup may no longer make sense. */
export function freshRun(
  { modes }: Game,
  rules: Rules,
  stage: Stage | null,
  like?: Recording,
): Run {
  const fitting = modes.filter(({ hasStages }) => !hasStages === !stage);
  const mode = fitting.find(({ id }) => id === like?.setup.mode) ?? fitting[0] ?? modes[0];
  const tuning = defaultTuning(rules.knobs);
  return new Run(rules, { seed: like?.setup.seed ?? 0, mode: mode.id, tuning });
}

/** What is wrong with one that has been played again, and does not check out. */
export function describeMismatch({ recording, result }: Replayed): string {
  const [claimed, real] = [formatResult(recording.result), formatResult(result)];
  return claimed === real
    ? `It claims ${claimed}. Its input gives that score too, but not the ending that it claims.`
    : `It claims ${claimed}, but its input gives ${real}.`;
}
