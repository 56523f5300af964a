import { isSameRun, topTen, type OwnPreset, type SaveData, type ScoreEntry } from './format';
import type { Store } from './journal';
import { isBasic, keptEntries } from './score-lists';
import { SaveStorage } from './storage';
import { WaitingRuns } from './waiting-runs';

export type { ScoreEntry };

/** Settings, records, tallies and presets. When storage fails, they wait in the page and the player is told. */
export class Save {
  /** For what concerns the save as a whole: export, import and erase. */
  readonly storage: SaveStorage;
  readonly runs: WaitingRuns;

  /** `store` is a function because even naming `localStorage` can throw. */
  constructor(store: () => Store, tell: (message: string) => void) {
    this.storage = new SaveStorage(store, tell);
    this.runs = new WaitingRuns(store);
  }

  /** False while a change waits for storage that works. A menu that reads it follows it. */
  get isStored(): boolean {
    return this.storage.isStored;
  }

  get muted(): boolean {
    return this.data.settings.muted;
  }

  setMuted(muted: boolean): void {
    this.storage.change('mute', muted);
  }

  get graphics(): Readonly<Record<string, number | string>> {
    return this.data.settings.look ?? {};
  }

  setGraphics(name: string, value: number | string): void {
    this.storage.change('look', name, value);
  }

  get preferences(): Readonly<Record<string, number | string | boolean>> {
    return this.data.settings.preferences ?? {};
  }

  setPreference(name: string, value: number | string | boolean): void {
    this.storage.change('preference', name, value);
  }

  get bindings(): Readonly<Record<string, readonly string[]>> {
    return this.data.settings.bindings ?? {};
  }

  /** Null gives a control its defaults back. */
  setBindings(changes: Readonly<Record<string, readonly string[] | null>>): void {
    this.storage.change('bindings', changes);
  }

  camera(game: string): string | undefined {
    return this.data.settings.cameras?.[game];
  }

  setCamera(game: string, id: string): void {
    this.storage.change('camera', game, id);
  }

  lastMode(game: string): string | undefined {
    return this.data.settings.modes?.[game];
  }

  setLastMode(game: string, id: string): void {
    this.storage.change('mode', game, id);
  }

  lastStage(game: string): string | undefined {
    return this.data.settings.stages?.[game];
  }

  setLastStage(game: string, id: string): void {
    this.storage.change('stage', game, id);
  }

  /** `list` names a mode's records, or those of one of its stages. */
  scores(game: string, list: string): readonly ScoreEntry[] {
    return this.data.scores[game]?.[list] ?? [];
  }

  /** The top ten of the runs that used no gear. */
  basicScores(game: string, list: string): readonly ScoreEntry[] {
    return topTen(keptEntries(this.data, game, list).filter(isBasic));
  }

  best(game: string, list: string): ScoreEntry | null {
    return this.scores(game, list)[0] ?? null;
  }

  /** An entry that is too low for the list is not kept. */
  record(game: string, list: string, entry: ScoreEntry): void {
    this.storage.change('score', game, list, entry);
  }

  /** The last ones used, or nothing. */
  get initials(): string {
    return this.data.settings.initials ?? '';
  }

  /** Puts initials to a recorded entry, and remembers them for the next. */
  sign(game: string, list: string, entry: ScoreEntry, initials: string): void {
    this.storage.change('sign', game, list, entry, initials);
  }

  /** Changes nothing else. `entry` is an item of `scores` or `basicScores`, as they are now. */
  mendInitials(game: string, list: string, entry: ScoreEntry, initials: string): void {
    const twins = keptEntries(this.data, game, list).filter((each) => isSameRun(each, entry));
    this.storage.change('initials', game, list, entry, twins.indexOf(entry), initials);
  }

  longest(game: string, list: string): number | null {
    return this.data.longest?.[game]?.[list] ?? null;
  }

  /** Returns whether it is the longest yet. */
  recordTime(game: string, list: string, seconds: number): boolean {
    this.refresh();
    const isLongest = seconds > (this.longest(game, list) ?? 0);
    if (isLongest) this.storage.change('time', game, list, seconds);
    return isLongest;
  }

  medal(game: string, list: string): number {
    return this.data.medals?.[game]?.[list] ?? 0;
  }

  /** A better one stays. */
  recordMedal(game: string, list: string, medal: number): void {
    this.storage.change('medal', game, list, medal);
  }

  /** A finish that has earned no medal is kept as a medal of 0. */
  hasFinished(game: string, list: string): boolean {
    return this.data.medals?.[game]?.[list] !== undefined;
  }

  get daysPlayed(): readonly string[] {
    return this.data.daysPlayed ?? [];
  }

  recordDay(date: string): void {
    this.storage.change('day', date);
  }

  tallies(game: string): Readonly<Record<string, number>> {
    return this.data.tallies?.[game] ?? {};
  }

  /** Adds one run's amounts. Its `score` may be a new `bestScore`. */
  addTallies(game: string, amounts: Readonly<Record<string, number>>, score: number): void {
    this.storage.change('tally', game, amounts, score);
  }

  loadout(game: string): readonly string[] {
    return this.data.loadouts?.[game] ?? [];
  }

  setLoadout(game: string, loadout: readonly string[]): void {
    this.storage.change('loadout', game, loadout);
  }

  presets(game: string): readonly OwnPreset[] {
    return this.data.presets?.[game] ?? [];
  }

  /** It takes the place of one with the same name. */
  setPreset(game: string, preset: OwnPreset): void {
    this.storage.change('preset', game, preset);
  }

  deletePreset(game: string, name: string): void {
    this.storage.change('deletePreset', game, name);
  }

  /** Takes in what another tab has saved. */
  refresh(): void {
    this.storage.refresh();
    this.runs.refresh();
  }

  private get data(): SaveData {
    return this.storage.data;
  }
}
