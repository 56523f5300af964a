// Runs in progress, each under a key of its own beside the save. docs/interface.md has the format.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { SAVE_KEY } from './format';
import { keysFrom, type Store } from './journal';
import { parseJson } from './repair';

export const RUN_PREFIX = `${SAVE_KEY}-run-`;
/** After a run's key, it names the packed parts of its tape. */
export const TAPE_SUFFIX = '-tape';
/** A frozen tab may wake this long after its run has ended in another. */
const ENDED_KEPT_MILLISECONDS = 30 * 24 * 3600 * 1000;

const AmountSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

/** What a run has achieved so far. It can be entered in the save without the game's rules. */
const EarningsSchema = v.object({
  mode: v.string(),
  /** Its id. Someone's own has its version here, and a name too. */
  stage: v.optional(v.string()),
  stageName: v.optional(v.string()),
  medal: v.optional(AmountSchema),
  /** A contest's, which it is entered in instead of its mode's. */
  list: v.optional(v.string()),
  /** The date that it adds to the streak. */
  day: v.optional(v.string()),
  loadout: v.array(v.string()),
  score: AmountSchema,
  /** The other side's score, in a duel. */
  against: v.optional(AmountSchema),
  seconds: AmountSchema,
  /** Null while it is open. A score that has passed the goal is already `won`. */
  outcome: v.nullable(v.picklist(['won', 'lost'])),
  /** What its events have added. */
  tallies: v.record(v.string(), AmountSchema),
});

/** All that is left of a run that has ended while another tab may still have it open. */
const ClaimSchema = v.object({
  /** Names whoever last took the run up. Anyone else must let go of it. */
  holder: v.string(),
  date: v.pipe(v.string(), v.isoTimestamp()),
});

const WaitingRunSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  ...ClaimSchema.entries,
  game: v.string(),
  isRanked: v.boolean(),
  earnings: EarningsSchema,
  /** What is needed to play on. It is only for the rules that wrote it, so the session checks it. */
  checkpoint: v.optional(v.unknown()),
});

export type Earnings = v.InferOutput<typeof EarningsSchema>;
export type WaitingRun = v.InferOutput<typeof WaitingRunSchema>;

/** When storage is blocked there are none, and none can be stored. */
export class WaitingRuns {
  /** Whether the run in progress could not be stored when that was last tried. */
  readonly isFailing = signal(false);
  private readonly erased = new Set<string>();
  private readonly known = signal<readonly WaitingRun[]>([]);

  constructor(private readonly store: () => Store) {
    this.refresh();
  }

  /** Newest first. */
  get all(): readonly WaitingRun[] {
    return this.known.value;
  }

  of(game: string): WaitingRun[] {
    return this.all.filter((run) => run.game === game);
  }

  /** Takes in what other tabs have stored. */
  refresh(): void {
    const runs: WaitingRun[] = [];
    this.withStore((store) => {
      for (const key of keysFrom(store, RUN_PREFIX)) {
        const json = parseJson(store.getItem(key) ?? '');
        const run = v.safeParse(WaitingRunSchema, json);
        if (run.success && key === RUN_PREFIX + run.output.id) runs.push(run.output);
        else if (isLongEnded(json)) store.removeItem(key);
      }
    });
    this.known.value = runs.toSorted((a, b) => b.date.localeCompare(a.date));
  }

  /** Whether someone other than `holder` has taken the run up, or it was erased here. */
  isTaken(id: string, holder: string): boolean {
    const claim = v.safeParse(ClaimSchema, this.read(id));
    return this.erased.has(id) || (claim.success && claim.output.holder !== holder);
  }

  /** Returns whether it is stored. */
  put(run: WaitingRun): boolean {
    const isStored = this.withStore((store) =>
      store.setItem(RUN_PREFIX + run.id, JSON.stringify(run)),
    );
    if (isStored) this.known.value = [run, ...this.without(run.id)];
    this.isFailing.value = !isStored;
    return isStored;
  }

  /** Returns the run as it is stored now, or null if it has ended. A full storage keeps its old holder. */
  take(id: string, holder: string): WaitingRun | null {
    const { success, output: stored } = v.safeParse(WaitingRunSchema, this.read(id));
    if (success) return this.put({ ...stored, holder }) ? { ...stored, holder } : stored;
    this.known.value = this.without(id);
    return null;
  }

  /** For a run that was taken up, `holder` stays on record, so that the tab which had it lets go. */
  end(id: string, holder?: string): void {
    this.dropTape(id);
    this.withStore((store) => {
      store.removeItem(RUN_PREFIX + id);
      if (holder) store.setItem(RUN_PREFIX + id, JSON.stringify({ holder, date: new Date() }));
    });
    this.known.value = this.without(id);
    this.isFailing.value = false;
  }

  /** The packed parts of its tape. */
  tapeOf(id: string): string {
    let text = '';
    this.withStore((store) => (text = store.getItem(RUN_PREFIX + id + TAPE_SUFFIX) ?? ''));
    return text;
  }

  dropTape(id: string): void {
    this.withStore((store) => store.removeItem(RUN_PREFIX + id + TAPE_SUFFIX));
  }

  clear(): void {
    for (const { id } of this.all) this.erased.add(id);
    this.withStore((store) => keysFrom(store, RUN_PREFIX).forEach((key) => store.removeItem(key)));
    this.known.value = [];
  }

  private without(id: string): WaitingRun[] {
    return this.known.peek().filter((run) => run.id !== id);
  }

  private read(id: string): unknown {
    let json: unknown;
    this.withStore((store) => (json = parseJson(store.getItem(RUN_PREFIX + id) ?? '')));
    return json;
  }

  /** Returns whether storage allowed it. */
  withStore(use: (store: Store) => void): boolean {
    try {
      use(this.store());
      return true;
    } catch {
      return false;
    }
  }
}

/** A run in a later format has more fields, and is left alone. */
function isLongEnded(json: unknown): boolean {
  const claim = v.safeParse(v.strictObject(ClaimSchema.entries), json);
  return claim.success && Date.now() - Date.parse(claim.output.date) > ENDED_KEPT_MILLISECONDS;
}
