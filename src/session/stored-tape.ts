// A waiting run's tape. Its latest changes are stored with the run, as they are. Earlier ones are packed, a part at
// a time and in the background, under a key of their own. So storing costs as little after an hour as after a minute.
import type { WaitingRuns } from '../save/waiting-runs';
import { clone, hash } from '../sim/data';
import type { Tuning } from '../sim/knobs';
import type { Tape } from '../sim/tape';
import type { Checkpoint, TapeRecord } from './checkpoint';

/** A part is packed once it has this many changes. */
const PART = 400;
/** If packing cannot keep up, the run is stored without its tape. */
const MOST_UNPACKED = 10 * PART;

export class StoredTape {
  /** While parts are packed or unpacked. A continued run's tape is whole after that, unless they have been lost. */
  busy: Promise<void> | null = null;
  parts = 0;
  /** Set for good once there has been no room. */
  isLost = false;

  constructor(
    readonly tape: Tape,
    readonly runs: WaitingRuns,
    readonly owner: { id: string; isTaken: boolean },
  ) {}

  resume({ scores, parts, packed }: TapeRecord): void {
    Object.assign(this.tape, { scores: [...scores], packed, missing: packed });
    this.parts = parts;
    if (packed > 0) this.inBackground('unpackParts');
  }

  /** Frees its room. Returns whether it had any. */
  giveUp(): boolean {
    this.runs.dropTape(this.owner.id);
    return !this.isLost && (this.isLost = true);
  }

  /** `tuning` is the setup's. */
  describe(tuning: Tuning): Pick<Checkpoint, 'tape' | 'tapeHash'> {
    if (this.isLost) return {};
    const { scores, packed, missing, changes, last } = this.tape;
    const latest = changes.slice(packed - missing);
    if (latest.length >= PART && !this.busy) this.inBackground('packPart');
    if (latest.length > MOST_UNPACKED) return {};
    const tape: TapeRecord = clone({ tuning, scores, parts: this.parts, packed, latest, last });
    return { tape, tapeHash: hash(tape) };
  }

  /** A failure leaves everything as it was. */
  private inBackground(job: 'packPart' | 'unpackParts'): void {
    const done = (): void => void (this.busy = null);
    this.busy = import('./packed-tape').then((jobs) => jobs[job](this)).then(done, done);
  }
}
