import { signal, type Signal } from '@preact/signals';
import { checkPlayers } from '../games/catalogue';
import { modeOf, soloMode, type Game, type Mode } from '../games/contract/game';
import { equipped, owned } from '../games/contract/stats';
import type { OwnPreset } from '../save/format';
import type { Save } from '../save/save';
import {
  changesIn,
  defaultTuning,
  fittedTuning,
  isSameTuning,
  isTuned,
  type Knobs,
  type Tuning,
} from '../sim/knobs';
import type { Preset } from '../sim/lab-kit';
import type { Rules } from '../sim/rules';
import { challengeIn, meetsTerms, type Challenge, type Rival } from './challenge';
import type { Contest } from './contest';
import { beatOptions, presetOption, tuneOption, type RunOptions } from './links';
import { listOf } from './records';
import { lastStage } from './selection';

/** Sets options in the address, or removes those that are null. */
export type LinkEditor = (changes: Record<string, string | null>) => void;

/** The options for a session's next run. The address follows them, so that a reload keeps them. */
export class NextRun {
  readonly knobs: Knobs;
  readonly ignoresSeed: boolean;
  /** The link's. `options.beat` is null while the options are off its terms. */
  challenge: Challenge | null;
  /** Set before the first run. */
  contest: Contest | null = null;
  /** A tuning that the player did not choose. It lasts for one run, unless they change it. */
  borrowedTuning: Tuning | null = null;
  /** What the link called its tuning, for as long as that is in use. */
  private linkedPreset: OwnPreset[];
  private readonly current: Signal<RunOptions>;

  constructor(
    private readonly game: Game,
    { knobs, ignoresSeed = false }: Pick<Rules, 'knobs' | 'ignoresSeed'>,
    readonly isPractice: boolean,
    options: RunOptions,
    private readonly services: { save: Save; editLink: LinkEditor },
  ) {
    this.knobs = knobs;
    this.ignoresSeed = ignoresSeed;
    this.current = signal(options);
    this.challenge = challengeIn(options);
    this.linkedPreset = options.preset ? [{ name: options.preset, tuning: options.tuning }] : [];
  }

  get options(): RunOptions {
    return this.current.value;
  }

  get mode(): Mode {
    return modeOf(this.game, this.options.mode);
  }

  /** The mode's id, unless that needs two people: a bot cannot play both sides. */
  get soloMode(): string {
    return soloMode(this.game, this.options.mode);
  }

  /** Whether the stage is a file from a program or the editor, which has no records and no link. */
  get isUnlinked(): boolean {
    return Boolean(this.mode.hasStages) && this.options.stage === null && !this.options.own;
  }

  /** Where in the save its records are. */
  get list(): string {
    return this.contest?.list ?? listOf(this.game, this.options);
  }

  /** Undefined while the options are off its terms. */
  get rival(): Rival | undefined {
    return this.options.beat ? this.challenge?.rival : undefined;
  }

  /** Whether any run in this mode and stage counts. */
  get hasRecords(): boolean {
    return !this.mode.twoPlayers && !this.isUnlinked && !this.isPractice;
  }

  /** Whether a link has lent the player something that is not unlocked. */
  get hasBorrowedGear(): boolean {
    const { loadout } = this.options;
    return this.ownedOf(loadout).length < loadout.length;
  }

  /** The mode must be one that the session's rules play. */
  setMode(mode: string): void {
    this.change({ mode });
    const { modes, stages } = this.game;
    const { stage, own } = this.options;
    const isModeImplied = mode === modes[0].id && this.lastMode === modes[0];
    const isStageImplied = stage === stages?.defaultId && stage === this.lastStage;
    this.publish({
      mode: isModeImplied ? null : mode,
      stage: isStageImplied ? null : stage,
      custom: own?.link ?? null,
    });
  }

  /** The next visit opens on a real game, and not on a practice stage. */
  rememberSelection(): void {
    if (this.isPractice || this.contest) return;
    const { save } = this.services;
    const { mode, stage } = this.options;
    if (this.mode !== this.lastMode) save.setLastMode(this.game.id, mode);
    if (stage && stage !== this.lastStage) save.setLastStage(this.game.id, stage);
  }

  /**
   * Goes on from the session of another stage, with its challenge and the knobs that it had turned.
   * Those in `unused` do nothing here and are hidden, so they must not unrank the run.
   */
  follow(
    { challenge, knobs, options, linkedPreset }: NextRun,
    unused: readonly string[] = [],
  ): void {
    const turned = changesIn(knobs, options.tuning).filter(
      ([name]) => this.isPractice || !unused.includes(name),
    );
    this.linkedPreset = linkedPreset;
    this.challenge = challenge;
    this.setKnobs(fittedTuning(this.knobs, Object.fromEntries(turned)));
    this.setMode(this.options.mode);
    this.publishTuning();
  }

  /** Makes it a race on the present terms. */
  race(rival: Rival): void {
    this.challenge = { ...this.options, beat: rival.beat, rival };
    this.change({});
  }

  /** For a run that is continued. A stored challenge has no recording, so it takes the link's, if that is the same. */
  replace(options: RunOptions, challenge: Challenge | null): void {
    const linked = this.challenge;
    if (linked && challenge?.beat.score === linked.beat.score && meetsTerms(linked, challenge))
      challenge.rival = linked.rival;
    this.challenge = challenge;
    this.change(options);
    this.setMode(options.mode);
    this.setLoadout(options.loadout);
    this.setPlayers(options.players);
    this.publish({ seed: options.seed?.toString() ?? null });
    this.publishTuning();
    this.rememberSelection();
  }

  setPlayers(count = 1): void {
    const players = checkPlayers(this.game, count);
    this.change({ players });
    this.publish({ players: players?.toString() ?? null });
  }

  setKnobs(changes: Tuning): void {
    this.change({ tuning: { ...this.options.tuning, ...changes } });
  }

  dropBorrowedTuning(): void {
    if (this.options.tuning !== this.borrowedTuning) return;
    this.setKnobs(defaultTuning(this.knobs));
    this.publishTuning();
  }

  /** Puts the tuning in the address. Browsers limit how often that may change, so a drag waits for its end. */
  publishTuning(): void {
    const { tuning } = this.options;
    const preset = presetOption(this.nameAmong(this.linkedPreset, tuning));
    this.publish({ tune: tuneOption(this.knobs, tuning), preset });
  }

  /** The name of the preset that a tuning is: one of `builtIn`, or else the link's or the player's own. */
  presetName(tuning: Tuning, builtIn: readonly Preset[] = []): string | undefined {
    const own = [...this.linkedPreset, ...this.services.save.presets(this.game.id)];
    // A link must not pass its tuning off as one of the game's.
    const honest = own.filter(({ name }) => !builtIn.some((each) => each.name === name));
    return this.nameAmong([...builtIn, ...honest], tuning);
  }

  toggleGear(id: string): void {
    const { loadout } = this.options;
    this.setLoadout(
      loadout.includes(id)
        ? loadout.filter((each) => each !== id)
        : equipped(this.game.stats, loadout, id),
    );
    this.services.save.setLoadout(this.game.id, this.ownedOf(this.options.loadout));
  }

  /** Takes up the gear that the player last chose. */
  recallGear(): void {
    const loadout = this.ownedOf(this.services.save.loadout(this.game.id));
    if (loadout.length > 0) this.setLoadout(loadout);
  }

  /** Drops the seed, the tuning, other players and any borrowed gear, or goes back to a contest's terms. */
  makeRanked(): void {
    if (this.contest) return this.change(this.contest.terms);
    this.change({ seed: null, tuning: defaultTuning(this.knobs) });
    this.publish({ seed: null, tune: null, preset: null });
    this.setPlayers(1);
    this.setLoadout(this.ownedOf(this.options.loadout));
    if (this.options.loadout.length === 0) this.recallGear();
  }

  private get lastMode(): Mode {
    return modeOf(this.game, this.services.save.lastMode(this.game.id) ?? '');
  }

  private get lastStage(): string | null {
    return lastStage(this.services.save, this.game, this.options.mode);
  }

  private nameAmong(
    presets: readonly Omit<Preset, 'summary'>[],
    tuning: Tuning,
  ): string | undefined {
    if (!isTuned(this.knobs, tuning)) return undefined;
    return presets.find((each) => isSameTuning(fittedTuning(this.knobs, each.tuning), tuning))
      ?.name;
  }

  private change(changes: Partial<RunOptions>): void {
    const { challenge } = this;
    const options = { ...this.options, ...changes };
    const beat = challenge && meetsTerms(challenge, options) ? challenge.beat : null;
    this.current.value = { ...options, beat };
  }

  /** An address that kept the score to beat on other terms would be a false challenge. */
  private publish(changes: Record<string, string | null>): void {
    const source = { run: null, kept: null, ...this.rival?.source };
    this.services.editLink({ ...changes, ...beatOptions(this.options.beat), ...source });
  }

  private setLoadout(loadout: readonly string[]): void {
    this.change({ loadout });
    this.publish({ loadout: loadout.join() || null });
  }

  private ownedOf(loadout: readonly string[]): string[] {
    return owned(this.game.stats, this.services.save.tallies(this.game.id), loadout);
  }
}
