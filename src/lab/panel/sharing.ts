import { setupLink } from '../../session/sharing';
import { download, filePicker } from '../../platform/files';
import { messageOf } from '../../sim/checks';
import { copyLink } from '../../ui/widgets/copy-button';
import { addButton, type Section } from './gui';

export const sharingSection: Section = (gui, { presets, session }, services) => {
  const report = Object.assign(document.createElement('p'), { className: 'note', role: 'status' });

  /** A failure is reported by its cause, after `prefix`. */
  async function attempt(action: () => string | Promise<string>, prefix = ''): Promise<void> {
    try {
      Object.assign(report, { textContent: await action(), className: 'note' });
    } catch (error) {
      Object.assign(report, { textContent: prefix + messageOf(error), className: 'note bad' });
    }
    folder.domElement.scrollIntoView({ block: 'nearest' });
  }

  async function copy(): Promise<string> {
    const isCopied = await copyLink(services, setupLink(session));
    return isCopied ? 'Copied a link with this mode, seed and tuning.' : '';
  }

  const folder = gui.addFolder('Save and share').close();
  const picker = Object.assign(
    document.createElement('input'),
    filePicker(
      (file) => void attempt(() => presets.import(file), `“${file.name}” was not imported. `),
    ),
  );
  folder.$children.classList.add('buttons');
  folder.$children.append(picker);

  const name = folder.add(presets.name, 'value').name('Preset name');
  name.domElement.onkeydown = ({ key }) => void (key === 'Enter' && attempt(() => presets.save()));
  const row = {
    save: addButton(folder, 'Save', () => void attempt(() => presets.save())),
    delete: addButton(folder, 'Delete', () => void attempt(() => presets.delete())),
    export: addButton(folder, 'Export', () => void attempt(() => download(presets.export()))),
    import: addButton(folder, 'Import', () => picker.click()),
  };
  for (const { domElement } of Object.values(row)) domElement.classList.add('short');
  addButton(folder, 'Copy link', () => void attempt(copy));
  const undo = addButton(folder, '', () => void attempt(() => presets.undo()));
  folder.$children.appendChild(document.createElement('div')).append(report);
  return () => {
    row.save.name(presets.named ? 'Replace' : 'Save');
    row.delete.enable(presets.named !== undefined);
    undo
      .show(presets.undoable.value !== null)
      .name(`Undo: bring back “${presets.undoable.value?.name}”`);
  };
};
