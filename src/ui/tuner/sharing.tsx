import { setupLink } from '../../arcade/sharing';
import * as files from '../../platform/presets';
import { messageOf } from '../../sim/checks';
import { isSameTuning } from '../../sim/knobs';
import { copyLink } from '../copy-button';
import type { ScreenProps } from '../parts';
import { addButton, addIsland, type Section } from './gui';
import { applyPreset, fitted } from './presets';

const UNNAMED = 'My tuning';

function download(fileName: string, text: string): void {
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
}

/** The player's own presets, their files, and links. Each action says how it went. */
class Desk {
  name = '';
  report = { text: '', isBad: false };
  private readonly game: string;

  constructor(private readonly props: ScreenProps) {
    this.game = props.visit.machine.game.id;
  }

  /** The saved preset that the name field names. */
  get named(): files.OwnPreset | undefined {
    return this.saved.find(({ name }) => name === this.name.trim());
  }

  /** The saved preset that the sliders show. */
  get inUse(): files.OwnPreset | undefined {
    const { visit } = this.props;
    const isInUse = ({ tuning }: files.OwnPreset): boolean =>
      isSameTuning(fitted(visit, tuning), visit.choice.tuning);
    return [...(this.named ? [this.named] : []), ...this.saved].find(isInUse);
  }

  /** A failure is reported by its cause, after `prefix`. */
  async attempt(action: () => string | Promise<string>, prefix = ''): Promise<void> {
    try {
      this.report = { text: await action(), isBad: false };
    } catch (error) {
      this.report = { text: prefix + messageOf(error), isBad: true };
    }
    this.props.host.onChange();
  }

  save(): string {
    const preset = this.present(this.name);
    const verb = this.named ? 'Replaced' : 'Saved';
    this.props.host.save.setPreset(this.game, preset);
    return `${verb} “${preset.name}”.`;
  }

  delete(): string {
    const { inUse } = this;
    if (!inUse) throw new Error('Choose one of your own presets first.');
    this.props.host.save.deletePreset(this.game, inUse.name);
    this.name = inUse.name;
    return `Deleted “${inUse.name}”. Save brings it back.`;
  }

  export(): string {
    const preset = this.present(this.inUse?.name ?? (this.name.trim() || UNNAMED));
    download(`${this.game}-${preset.name}.json`, files.presetText(this.game, preset));
    return `Exported “${preset.name}”.`;
  }

  async import(file: File): Promise<string> {
    const { host, visit } = this.props;
    const preset = await files.readPresetFile(file, this.game, visit.machine.rules.knobs);
    host.save.refresh();
    this.name = files.freeName(preset, this.saved);
    host.save.setPreset(this.game, { ...preset, name: this.name });
    applyPreset(visit, preset.tuning);
    return `Imported “${this.name}”.`;
  }

  async copyLink(): Promise<string> {
    const { host, visit } = this.props;
    const isCopied = await copyLink(host, setupLink(visit));
    return isCopied ? 'Copied a link with this mode, seed and tuning.' : '';
  }

  private get saved(): readonly files.OwnPreset[] {
    return this.props.host.save.presets(this.game);
  }

  private present(name: string): files.OwnPreset {
    return { name: files.checkName(name), tuning: { ...this.props.visit.choice.tuning } };
  }
}

export const sharingSection: Section = (gui, props) => {
  const desk = new Desk(props);
  const folder = gui.addFolder('Save and share').close();
  folder.$children.classList.add('buttons');
  const picker = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  picker.accept = '.json,.txt,application/json';
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) void desk.attempt(() => desk.import(file), `“${file.name}” was not imported. `);
    // Or choosing the same file again, once it is mended, would be no change.
    picker.value = '';
  };
  folder.$children.append(picker);

  const name = folder.add(desk, 'name').name('Preset name');
  name.onChange(() => props.host.onChange());
  const save = addButton(folder, 'Save', () => void desk.attempt(() => desk.save()));
  const remove = addButton(folder, 'Delete', () => void desk.attempt(() => desk.delete()));
  const exporter = addButton(folder, 'Export', () => void desk.attempt(() => desk.export()));
  const importer = addButton(folder, 'Import', () => picker.click());
  for (const { domElement } of [save, remove, exporter, importer])
    domElement.classList.add('short');
  addButton(folder, 'Copy link', () => void desk.attempt(() => desk.copyLink()));
  const showReport = addIsland(folder, () => (
    <p class={desk.report.isBad ? 'note bad' : 'note'} role="status">
      {desk.report.text}
    </p>
  ));
  return () => {
    save.name(desk.named ? 'Replace' : 'Save');
    remove.enable(desk.inUse !== undefined);
    showReport();
  };
};
