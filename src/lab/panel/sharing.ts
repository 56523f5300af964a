import { setupLink } from '../../session/sharing';
import { download, filePicker } from '../../platform/files';
import { isKiosk } from '../../platform/kiosk';
import { messageOf } from '../../sim/checks';
import { copyLink } from '../../ui/widgets/copy-button';
import { ignoreSecondClick } from '../../ui/widgets/second-click';
import { UNSTORED } from '../preset-store';
import { addButton, type Section } from './gui';

export const sharingSection: Section = (gui, { presets, session }, services) => {
  const report = Object.assign(document.createElement('p'), { className: 'note', role: 'status' });

  /** Whether the report is about a change that waits to be stored. */
  let isWaiting = false;

  function tell(text: string, isBad: boolean): void {
    Object.assign(report, { textContent: text, className: isBad ? 'note bad' : 'note' });
  }

  /** A failure is reported by its cause, after `prefix`. */
  async function attempt(action: () => string | Promise<string>, prefix = ''): Promise<void> {
    isWaiting = false;
    try {
      const text = await action();
      isWaiting = text.endsWith(UNSTORED);
      tell(text, isWaiting);
    } catch (error) {
      tell(prefix + messageOf(error), true);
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
  folder.$children.addEventListener('click', ignoreSecondClick, { capture: true });

  const name = folder.add(presets.name, 'value').name('Preset name');
  name.domElement.onkeydown = ({ key }) => void (key === 'Enter' && attempt(() => presets.save()));
  const row = {
    save: addButton(folder, 'Save', () => void attempt(() => presets.save())),
    delete: addButton(folder, 'Delete', () => void attempt(() => presets.delete())),
    export: addButton(folder, 'Export', () => void attempt(() => download(presets.export()))),
    import: addButton(folder, 'Import', () => picker.click()),
  };
  for (const { domElement } of Object.values(row)) domElement.classList.add('short');
  if (isKiosk()) for (const button of [row.delete, row.export, row.import]) button.hide();
  if (!session.next.isUnlinked) addButton(folder, 'Copy link', () => void attempt(copy));
  const undo = addButton(folder, '', () => void attempt(() => presets.undo()));
  folder.$children.appendChild(document.createElement('div')).append(report);
  return () => {
    if (services.save.isStored && isWaiting) tell('Your changes are stored now.', false);
    row.save.name(presets.named ? 'Replace' : 'Save');
    row.delete.enable(presets.named !== undefined);
    undo
      .show(presets.undoable.value !== null)
      .name(`Undo: bring back “${presets.undoable.value?.name}”`);
  };
};
