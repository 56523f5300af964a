import { signal } from '@preact/signals';
import * as files from '../save/presets';
import type { Save } from '../save/save';
import { fittedTuning, isSameTuning, type Tuning } from '../sim/knobs';
import type { Preset } from '../sim/lab-kit';
import type { GameSession } from '../session/game-session';

const DEFAULT: Preset = { name: 'Default', summary: 'The game as it is ranked.', tuning: {} };
const UNNAMED = 'My tuning';

/** A game's presets and the player's own. Each action returns what it did, or throws why it could not. */
export class PresetStore {
  /** Of the player's preset that saving, deleting and exporting are about. */
  readonly name = signal('');
  /** What the last action deleted or replaced. */
  readonly undoable = signal<files.OwnPreset | null>(null);

  constructor(
    private readonly session: GameSession,
    private readonly store: Save,
    private readonly apply: (tuning: Tuning) => void,
  ) {}

  get builtIn(): readonly Preset[] {
    return [DEFAULT, ...this.session.run.labKit.presets];
  }

  get own(): readonly files.OwnPreset[] {
    return this.store.presets(this.game);
  }

  get named(): files.OwnPreset | undefined {
    return this.own.find(({ name }) => name === this.name.value.trim());
  }

  isInUse({ tuning }: Pick<Preset, 'tuning'>): boolean {
    const { loaded, options } = this.session;
    return isSameTuning(fittedTuning(loaded.rules.knobs, tuning), options.tuning);
  }

  choose(preset: Preset | files.OwnPreset): void {
    this.name.value = this.builtIn.some((each) => each === preset) ? '' : preset.name;
    this.apply(fittedTuning(this.session.loaded.rules.knobs, preset.tuning));
  }

  save(): string {
    const preset = this.present(this.name.value);
    if (this.builtIn.some(({ name }) => name === preset.name))
      throw new Error(`The game has a preset “${preset.name}”. Choose another name.`);
    this.store.refresh();
    this.undoable.value = this.named ?? null;
    this.store.setPreset(this.game, preset);
    return `${this.undoable.value ? 'Replaced' : 'Saved'} “${preset.name}”.`;
  }

  delete(): string {
    const { named } = this;
    if (!named) throw new Error('Choose one of your own presets first.');
    this.store.deletePreset(this.game, named.name);
    this.undoable.value = named;
    return `Deleted “${named.name}”.`;
  }

  undo(): string {
    const undoable = this.undoable.peek();
    if (!undoable) throw new Error('There is nothing to undo.');
    this.store.setPreset(this.game, undoable);
    this.undoable.value = null;
    return `“${undoable.name}” is back as it was.`;
  }

  /** The sliders' tuning, as a file. */
  export(): { fileName: string; text: string } {
    const preset = this.present(this.name.value.trim() || UNNAMED);
    return {
      fileName: `${this.game}-${preset.name}.json`,
      text: files.presetText(this.game, preset),
    };
  }

  async import(file: File): Promise<string> {
    const read = await files.readPresetFile(file, this.game, this.session.loaded.rules.knobs);
    this.store.refresh();
    const reserved = this.builtIn.map(({ name }) => ({ name, tuning: {} }));
    const preset = { ...read, name: files.freeName(read, [...reserved, ...this.own]) };
    this.store.setPreset(this.game, preset);
    this.undoable.value = null;
    this.choose(preset);
    return `Imported “${preset.name}”.`;
  }

  private get game(): string {
    return this.session.loaded.game.id;
  }

  private present(name: string): files.OwnPreset {
    return { name: files.checkName(name), tuning: { ...this.session.options.tuning } };
  }
}
