import { signal } from '@preact/signals';
import type { OwnPreset } from '../save/format';
import { checkName, freeName } from '../save/preset-names';
import { presetText, readPresetFile } from '../save/presets';
import type { Save } from '../save/save';
import { isSameData } from '../sim/data';
import { fittedTuning, isSameTuning, type Tuning } from '../sim/knobs';
import type { Preset } from '../sim/lab-kit';
import type { GameSession } from '../session/game-session';

const DEFAULT: Preset = { name: 'Default', summary: 'The game as it is ranked.', tuning: {} };
const UNNAMED = 'My tuning';
/** Ends the report of a change that waits for storage. */
export const UNSTORED = 'could not be stored yet, and would be lost with this page.';

/** A game's presets and the player's own. Each action returns what it did, or throws why it could not. */
export class PresetStore {
  /** Of the player's preset that saving, deleting and exporting are about. */
  readonly name = signal('');
  /** The last preset that was deleted or replaced. */
  readonly undoable = signal<OwnPreset | null>(null);
  private readonly first: readonly Preset[];

  constructor(
    private readonly session: GameSession,
    private readonly store: Save,
    private readonly apply: (tuning: Tuning) => void,
  ) {
    const { contest } = session.next;
    this.first = contest
      ? [
          {
            name: contest.title,
            summary: 'The terms on which this challenge is ranked.',
            tuning: contest.terms.tuning,
          },
          { ...DEFAULT, summary: 'The game’s usual physics.' },
        ]
      : [DEFAULT];
  }

  get builtIn(): readonly Preset[] {
    return [...this.first, ...this.session.run.labKit.presets];
  }

  get own(): readonly OwnPreset[] {
    return this.store.presets(this.game);
  }

  get named(): OwnPreset | undefined {
    return this.own.find(({ name }) => name === this.name.value.trim());
  }

  /** Says what the link called the present tuning, if it did. */
  get linkedName(): string | undefined {
    const { next, options } = this.session;
    const name = next.presetName(options.tuning, this.builtIn);
    return name && `“${name}”, from the link`;
  }

  isInUse({ tuning }: Pick<Preset, 'tuning'>): boolean {
    const { loaded, options } = this.session;
    return isSameTuning(fittedTuning(loaded.rules.knobs, tuning), options.tuning);
  }

  choose(preset: Preset | OwnPreset): void {
    this.name.value = this.builtIn.some((each) => each === preset) ? '' : preset.name;
    this.apply(fittedTuning(this.session.loaded.rules.knobs, preset.tuning));
  }

  save(): string {
    const preset = this.present(this.name.value);
    if (this.builtIn.some(({ name }) => name === preset.name))
      throw new Error(`The game has a preset “${preset.name}”. Choose another name.`);
    this.store.refresh();
    const { named } = this;
    // A second press must not take the first one's values for the old ones.
    if (!isSameData(named?.tuning, preset.tuning)) this.put(preset, named);
    const verb = this.undoable.value?.name === preset.name ? 'Replaced' : 'Saved';
    return this.report(`${verb} “${preset.name}”.`, preset);
  }

  delete(): string {
    this.store.refresh();
    const { named } = this;
    if (!named) throw new Error('Choose one of your own presets first.');
    this.store.deletePreset(this.game, named.name);
    this.undoable.value = named;
    return this.report(`Deleted “${named.name}”.`, named);
  }

  undo(): string {
    const undoable = this.undoable.peek();
    if (!undoable) throw new Error('There is nothing to undo.');
    this.put(undoable);
    return this.report(`“${undoable.name}” is back as it was.`, undoable);
  }

  /** The sliders' tuning, as a file. */
  export(): { fileName: string; text: string } {
    const preset = this.present(this.name.value.trim() || UNNAMED);
    return {
      fileName: `${this.game}-${preset.name}.json`,
      text: presetText(this.game, preset),
    };
  }

  async import(file: File): Promise<string> {
    const read = await readPresetFile(file, this.game, this.session.loaded.rules.knobs);
    this.store.refresh();
    const reserved = this.builtIn.map(({ name }) => ({ name, tuning: {} }));
    const preset = { ...read, name: freeName(read, [...reserved, ...this.own]) };
    if (!this.own.some(({ name }) => name === preset.name)) this.put(preset);
    this.choose(preset);
    return this.report(`Imported “${preset.name}”.`, preset);
  }

  /** An undo lasts until another preset is lost, or its name is taken. */
  private put(preset: OwnPreset, replaced?: OwnPreset): void {
    this.store.setPreset(this.game, preset);
    if (replaced || this.undoable.value?.name === preset.name)
      this.undoable.value = replaced ?? null;
  }

  private report(done: string, { name }: OwnPreset): string {
    return this.store.isStored ? done : `The change to “${name}” ${UNSTORED}`;
  }

  private get game(): string {
    return this.session.loaded.game.id;
  }

  private present(name: string): OwnPreset {
    return { name: checkName(name), tuning: { ...this.session.options.tuning } };
  }
}
