import { RecordingPlayer } from '../../recordings/player';
import { recordingOf } from '../../recordings/recording';
import type { LoadedGame } from '../../session/game-loader';
import type { History } from '../../sim/history';
import type { Playable } from '../../sim/run';

/** A run that can be played again from any tick between `start` and `end`. */
export interface Footage {
  start: number;
  end: number;
  /** A copy of the run, which holds at `end`. */
  open(tick: number): Playable;
}

export function footageOfRecording(player: RecordingPlayer): Footage {
  return {
    start: 0,
    end: player.recording.ticks,
    open(tick) {
      const copy = player.copy();
      copy.seek(tick);
      return copy;
    },
  };
}

/** The whole run if it has a tape, and otherwise as much as the history holds. */
export function footageOfHistory(
  loaded: Pick<LoadedGame, 'game' | 'stage' | 'rules'>,
  history: History,
): Footage {
  const recording = recordingOf(loaded, history);
  if (recording) return footageOfRecording(new RecordingPlayer(loaded.rules, recording));
  return { start: history.start, end: history.end, open: (tick) => history.playback(tick) };
}
