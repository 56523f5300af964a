import { itemAt } from '../sim/data';
import { defaultTuning } from '../sim/knobs';
import { clamp } from '../sim/math';
import type { GameEvent, Rules } from '../sim/rules';
import { ignoreEvent, Run, type Playable, type Snapshot } from '../sim/run';
import { applyChange } from '../sim/tape';
import { ticks } from '../sim/time';
import type { Recording } from './recording';

const KEYFRAME_TICKS = ticks(4);

interface Keyframe {
  snapshot: Snapshot;
  /** The index of the next change. */
  next: number;
}

/** Plays a recording, and holds at its last tick. It lays keyframes as it goes, so a tick that it has passed is quick to seek. */
export class RecordingPlayer implements Playable {
  readonly run: Run;
  private next = 0;

  constructor(
    rules: Rules,
    readonly recording: Recording,
    private readonly keyframes: Keyframe[] = [],
  ) {
    // A knob that is newer than the recording has its default.
    const tuning = { ...defaultTuning(rules.knobs), ...recording.setup.tuning };
    this.run = new Run(rules, { ...recording.setup, tuning });
    keyframes[0] ??= { snapshot: this.run.snapshot(), next: 0 };
  }

  get isAtEnd(): boolean {
    return this.run.ticks >= this.recording.ticks || this.run.isOver;
  }

  /** Another player at tick 0, which shares the keyframes. */
  copy(): RecordingPlayer {
    return new RecordingPlayer(this.run.rules, this.recording, this.keyframes);
  }

  tick(emit: (event: GameEvent) => void = ignoreEvent): void {
    const { run, recording, keyframes } = this;
    if (this.isAtEnd) return;
    for (
      let change = recording.changes[this.next];
      change?.tick === run.ticks;
      change = recording.changes[++this.next]
    )
      applyChange(run, change);
    run.step(emit);
    if (run.ticks === keyframes.length * KEYFRAME_TICKS)
      keyframes.push({ snapshot: run.snapshot(), next: this.next });
  }

  seek(tick: number): void {
    const { run, keyframes } = this;
    const index = clamp(Math.floor(tick / KEYFRAME_TICKS), 0, keyframes.length - 1);
    const { snapshot, next } = itemAt(keyframes, index);
    if (run.ticks > tick || run.ticks < snapshot.ticks) {
      run.restore(snapshot);
      this.next = next;
    }
    while (run.ticks < tick && !this.isAtEnd) this.tick();
  }
}
