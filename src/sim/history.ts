// A run's past: a keyframe each second, and every tick's input, tuning and placements in between. The rules are
// deterministic, so that is enough to bring back any tick exactly.
import { copyInto, itemAt } from './data';
import { INPUT_NUMBERS, packInputs, unpackInputs } from './input';
import { isSameTuning, type Tuning } from './knobs';
import type { Landmark } from './lab-kit';
import type { Point } from './math';
import { noteEvent, type Dated, type Notes } from './notes';
import type { Placement } from './placement';
import type { GameEvent } from './rules';
import { ignoreEvent, Run, type Playable, type Snapshot } from './run';
import { RunLog, type MomentKinds } from './run-log';
import type { Tape } from './tape';
import { TICKS_PER_SECOND } from './time';

const KEPT_SECONDS = 600;
const SEGMENT_TICKS = TICKS_PER_SECOND;
const RETUNED: Landmark = { label: 'Tuning changed', tone: 'plain' };
const PLACED: Landmark = { label: 'Moved by hand', tone: 'plain' };

/** One second of the recording. */
interface Segment extends Notes {
  keyframe: Snapshot;
  inputs: Float64Array;
  tunings: Dated<{ tuning: Tuning }>[];
  placements: Dated<Placement>[];
}

/** Plays a run, and records it. */
export class History implements Playable {
  /** The latest tick on record. After a seek, the run is behind it. */
  end: number;
  /** Counts the times that a future has been replaced. */
  revision = 0;
  /** As the run's last tick had it. */
  readonly playedTuning: Tuning;
  /** Like the tape, it is kept however long the run is. */
  readonly log: RunLog;
  private readonly segments: Segment[] = [];
  private readonly events: GameEvent[] = [];

  /** The `tape` is kept whole, however long the run is. Null if it did not begin with the run. */
  constructor(
    readonly run: Run,
    readonly tape: Tape | null = null,
    moments?: MomentKinds,
  ) {
    this.log = new RunLog(run, moments);
    this.end = run.ticks;
    this.playedTuning = { ...run.tuning };
    this.openSegment();
  }

  /** The earliest tick on record. */
  get start(): number {
    return itemAt(this.segments, 0).keyframe.ticks;
  }

  get isRewound(): boolean {
    return this.run.ticks < this.end;
  }

  get landmarks(): Dated<Landmark>[] {
    return this.segments.flatMap(({ landmarks }) => landmarks);
  }

  get placements(): Dated<Placement>[] {
    return this.segments.flatMap(({ placements }) => placements);
  }

  /**
   * The tick that settled a finished run: that of its last good or bad landmark. What follows it,
   * such as the count of a bonus, is out of the player's hands.
   */
  get decidingTick(): number {
    return this.landmarks.findLast(({ tone }) => tone !== 'plain')?.tick ?? this.end;
  }

  /** Those of the last second. */
  get recentContacts(): Dated<Point>[] {
    const now = this.run.ticks;
    const index = this.segmentIndex(now);
    return this.segments
      .slice(Math.max(0, index - 1), index + 1)
      .flatMap(({ contacts }) => contacts)
      .filter(({ tick }) => tick <= now && tick > now - SEGMENT_TICKS);
  }

  /** From an earlier moment, this replaces the future. */
  tick(emit: (event: GameEvent) => void = ignoreEvent): void {
    const { run, events } = this;
    if (run.isOver) return;
    if (this.isRewound) {
      this.restoreBotMemory();
      this.dropFuture();
    }
    const segment = this.segmentAt(run.ticks);
    const index = run.ticks - segment.keyframe.ticks;

    run.decide();
    this.tape?.note();
    packInputs(run.inputs, segment.inputs, index);
    this.noteTuning(segment);
    if (run.placements.length > 0) this.notePlacements(segment);
    run.step(this.collect);
    this.log.note(events);
    for (const event of events) {
      noteEvent(segment, run, event);
      emit(event);
    }
    events.length = 0;
    this.end = run.ticks;
    if (index === SEGMENT_TICKS - 1) this.openSegment();
  }

  /** Puts the run where it was at any tick on record, with the tuning that it had then. */
  seek(tick: number): void {
    this.replayTo(this.run, tick);
    copyInto(this.playedTuning, this.run.tuning);
  }

  /** A copy of the run at `tick`, which plays the recording from there to `until`: under another `tuning`, if one is given. */
  playback(tick: number, until = this.end, tuning?: Tuning): Playable {
    const run = new Run(this.run.rules, this.run.setup);
    const retune = tuning && (() => copyInto(run.tuning, tuning));
    this.replayTo(run, tick);
    return {
      run,
      tick: (emit) => {
        if (run.ticks < until) this.replayTick(run, emit, retune);
      },
    };
  }

  private readonly collect = (event: GameEvent): void => void this.events.push(event);

  private segmentIndex(tick: number): number {
    return Math.floor((tick - this.start) / SEGMENT_TICKS);
  }

  private segmentAt(tick: number): Segment {
    return itemAt(this.segments, this.segmentIndex(tick));
  }

  private openSegment(): void {
    this.segments.push({
      keyframe: this.run.snapshot(),
      inputs: new Float64Array(SEGMENT_TICKS * INPUT_NUMBERS),
      tunings: [],
      placements: [],
      landmarks: [],
      contacts: [],
    });
    if (this.segments.length > KEPT_SECONDS + 1) this.segments.shift();
  }

  private noteTuning({ tunings, landmarks }: Segment): void {
    const { ticks, tuning } = this.run;
    if (isSameTuning(tuning, this.playedTuning)) return;
    copyInto(this.playedTuning, tuning);
    // A drag changes it in every frame, and one mark a second is enough.
    if (tunings.length === 0) landmarks.push({ ...RETUNED, tick: ticks + 1 });
    tunings.push({ tick: ticks + 1, tuning: { ...tuning } });
  }

  private notePlacements({ placements, landmarks }: Segment): void {
    const tick = this.run.ticks + 1;
    landmarks.push({ ...PLACED, tick });
    for (const placement of this.run.placements) placements.push({ ...placement, tick });
  }

  private dropFuture(): void {
    this.revision++;
    this.tape?.dropFuture();
    this.log.dropFuture();
    const now = this.run.ticks;
    const isPast = ({ tick }: Dated<object>): boolean => tick <= now;
    this.segments.length = this.segmentIndex(now) + 1;
    const segment = this.segmentAt(now);
    segment.tunings = segment.tunings.filter(isPast);
    segment.placements = segment.placements.filter(isPast);
    segment.landmarks = segment.landmarks.filter(isPast);
    segment.contacts = segment.contacts.filter(isPast);
  }

  private replayTo(run: Run, tick: number): void {
    run.restore(this.segmentAt(tick).keyframe);
    while (run.ticks < tick) this.replayTick(run);
  }

  /**
   * `decide` is called where a bot would play. The recorded input then replaces whatever it chose.
   */
  private replayTick(run: Run, emit?: (event: GameEvent) => void, decide?: () => void): void {
    const { keyframe, inputs, tunings, placements } = this.segmentAt(run.ticks);
    for (const { tick, tuning } of tunings)
      if (tick === run.ticks + 1) copyInto(run.tuning, tuning);
    if (placements.length > 0)
      run.placements = placements.filter(({ tick }) => tick === run.ticks + 1);
    decide?.();
    unpackInputs(run.inputs, inputs, run.ticks - keyframe.ticks);
    run.step(emit);
  }

  /**
   * A bot's planning costs far more than the rules, so a seek leaves it out. Before the bot plays
   * on, it is run over the recording since the keyframe, which rebuilds the memory that it had.
   */
  private restoreBotMemory(): void {
    const { run } = this;
    if (!run.skill) return;
    const { keyframe } = this.segmentAt(run.ticks);
    const copy = new Run(run.rules, run.setup);
    copy.restore(keyframe);
    copy.attachBot(run.skill, keyframe.bot);
    while (copy.ticks < run.ticks) this.replayTick(copy, ignoreEvent, () => copy.decide());
    run.attachBot(run.skill, copy.snapshot().bot);
  }
}
