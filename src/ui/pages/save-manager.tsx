import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CATALOGUE } from '../../games/catalogue';
import { OWN_VERSION } from '../../games/contract/stages';
import { download, filePicker, isTooLarge, readTextFile } from '../../platform/files';
import { formatCount } from '../../platform/format';
import { optional } from '../../platform/optional';
import { eraseRecordings, exportRecordings, importRecordings } from '../../recordings/store';
import { LARGEST_EXPORT, readExport, saveFile, type Export } from '../../save/file';
import { EXPERIMENTS } from '../../save/medals';
import { StageLibrary } from '../../save/stage-library';
import { describeLosses, describeMerge, describeSave } from '../../save/summary';
import { earnedIn } from '../../session/achievements/list';
import { messageOf } from '../../sim/checks';
import { useServices } from '../services';
import { ignoreSecondClick } from '../widgets/second-click';
import { SaveQuestion } from './save-question';

const NEWER_SAVE = 'your save from a newer version of the arcade, with everything in it';
const SAFARI =
  'Keep it safe: Safari clears a site’s data after seven days of browsing without a visit to it.';

interface Imported extends Export {
  name: string;
}

function titleOf(gameId: string, list?: string): string {
  if (gameId === EXPERIMENTS) return `the experiment “${list}”`;
  const [modeId, stageId] = list?.split('/') ?? [];
  const game = CATALOGUE.find(({ id }) => id === gameId);
  const mode = game?.modes.find(({ id }) => id === modeId);
  const hasModes = modeId !== undefined && game?.modes.length !== 1;
  const stage =
    stageId &&
    (stageId.startsWith(OWN_VERSION)
      ? 'a custom table'
      : (game?.stages?.peek(stageId)?.file.name ?? stageId));
  return [game?.title ?? gameId, hasModes && (mode?.title ?? modeId), stage]
    .filter(Boolean)
    .join(', ');
}

/** The questions are worded at each render, so they follow what another tab does to the save. */
export function SaveManager(): VNode {
  const { save, settings } = useServices();
  const { storage } = save;
  const { setAside, data } = storage;
  const library = new StageLibrary();
  // Only a player who has been told of a newer save may replace it.
  const isNewer = storage.newerText !== null;
  const [question, setQuestion] = useState<Imported | 'erase' | null>(null);
  const [report, setReport] = useState({ text: '', isBad: false });
  const picker = useRef<HTMLInputElement>(null);
  const importButton = useRef<HTMLButtonElement>(null);
  const eraseButton = useRef<HTMLButtonElement>(null);

  function tell(text: string, isBad = false): void {
    setReport({ text, isBad });
  }

  function ask(next: typeof question): void {
    save.refresh();
    tell('');
    setQuestion(next);
  }

  /** `act` returns the report. If it throws, the report begins with `failure`. */
  async function answer(act: () => string | Promise<string>, failure = ''): Promise<void> {
    (question === 'erase' ? eraseButton : importButton).current?.focus();
    setQuestion(null);
    try {
      const done = act();
      settings.reload();
      tell(await done);
    } catch (error) {
      tell(`${failure} ${messageOf(error)}`, true);
    }
  }

  const cancel = (): void => void answer(() => 'Nothing was changed.');

  async function pick(file: File): Promise<void> {
    ask(null);
    try {
      ask({
        name: `“${file.name}”`,
        ...readExport(await readTextFile(file, 'save', LARGEST_EXPORT)),
      });
    } catch (error) {
      tell(`“${file.name}” was not imported. ${messageOf(error)}`, true);
    }
  }

  function importQuestion({ name, data: file, recordings, stages }: Imported): VNode {
    const failure = `${name} was not imported.`;
    // What the file proves is granted again, and so is no loss.
    const losses = describeLosses(data, { ...file, achievements: earnedIn(file) }, titleOf);
    const count = Object.keys(recordings).length;
    const tables = Object.keys(stages).length;
    const withTablesAndRecordings = async (done: string): Promise<string> => {
      const isFull = !library.merge(stages);
      const added = await optional(() => importRecordings(save, recordings));
      const lost = isFull ? 'tables' : added === undefined && count > 0 && 'recordings';
      return lost ? `${done} This browser could not store its ${lost}, so keep the file.` : done;
    };
    const merge = (): Promise<string> => {
      storage.merge(file);
      return withTablesAndRecordings(`Imported ${name}, merged with your save.`);
    };
    const replace = (): Promise<string> => {
      storage.replace(file, isNewer);
      return withTablesAndRecordings(`Imported ${name} in place of your save.`);
    };
    return (
      <SaveQuestion
        key={`import ${isNewer}`}
        safe={isNewer ? undefined : { label: 'Merge', act: () => answer(merge, failure) }}
        danger={{
          label: isNewer ? 'Replace the newer save' : 'Replace my save',
          act: () => answer(replace, failure),
        }}
        onCancel={cancel}
      >
        <p>
          {name} has {describeSave(file)}
          {count > 0 && `, with ${formatCount(count, 'recording')}`}.{' '}
          {!isNewer && describeMerge(data, file)}
        </p>
        {tables > 0 && (
          <p>
            It also has {formatCount(tables, 'table')}. Either way yours stay, and those that you
            lack are added.
          </p>
        )}
        {isNewer ? (
          <p>It will replace {NEWER_SAVE}. This cannot be undone.</p>
        ) : losses.length === 0 ? (
          <p>Replacing your save would lose nothing.</p>
        ) : (
          <>
            <p>Replacing your save cannot be undone, and would lose:</p>
            <ul>
              {losses.map((loss) => (
                <li key={loss}>{loss}</li>
              ))}
            </ul>
          </>
        )}
      </SaveQuestion>
    );
  }

  function eraseQuestion(): VNode {
    const extras = Object.entries({
      table: Object.keys(library.all).length,
      'waiting run': save.runs.all.length,
      'damaged save': setAside.length,
    }).flatMap(([noun, count]) => (count > 0 ? `, and ${formatCount(count, noun)}` : []));
    const erase = async (): Promise<string> => {
      storage.erase(isNewer);
      save.runs.clear();
      for (const id of Object.keys(library.all)) library.remove(id);
      await optional(eraseRecordings);
      return 'Your save was erased.';
    };
    return (
      <SaveQuestion
        key="erase"
        danger={{
          label: isNewer ? 'Erase the newer save' : 'Erase everything',
          act: () => answer(erase, 'Nothing was erased.'),
        }}
        onCancel={cancel}
      >
        Erase {isNewer ? NEWER_SAVE : `your settings, ${describeSave(data)}`}
        {extras}? This cannot be undone.
      </SaveQuestion>
    );
  }

  /** A question stays, because this is how to keep a copy before answering it. */
  async function exportSave(): Promise<void> {
    storage.refresh();
    const recordings = await optional(() => exportRecordings(storage.data));
    const done = download(saveFile(storage, recordings, library.all));
    if (isTooLarge(saveFile(storage).text))
      tell(
        `${done} It is over 1 MB, so it will not import. Delete presets and export again.`,
        true,
      );
    else tell(`${done} ${SAFARI}`);
  }

  return (
    <section class="save-manager" aria-labelledby="save-heading" onClickCapture={ignoreSecondClick}>
      <h2 id="save-heading">Your save</h2>
      <p>
        {isNewer
          ? 'Your save is from a newer version of the arcade. Export gives it to you as it is.'
          : save.isStored
            ? `Your settings, ${describeSave(data)} are in this browser only. Export them to keep a copy, or to take them to another.`
            : `You have ${describeSave(data)}, but your latest changes could not be stored yet. Export to keep them.`}
      </p>
      <div class="menu">
        <button onClick={() => void exportSave()}>Export</button>
        <button ref={importButton} onClick={() => picker.current?.click()}>
          Import
        </button>
        <button ref={eraseButton} onClick={() => ask('erase')}>
          Erase
        </button>
        {setAside.map(({ key, text }, index) => (
          <button key={key} onClick={() => tell(download({ fileName: `${key}.json`, text }))}>
            Export damaged save {setAside.length > 1 && index + 1}
          </button>
        ))}
      </div>
      <input ref={picker} {...filePicker((file) => void pick(file))} />
      {question && (question === 'erase' ? eraseQuestion() : importQuestion(question))}
      <p class={report.isBad ? 'report bad' : 'report'} role="status">
        {report.text}
      </p>
    </section>
  );
}
