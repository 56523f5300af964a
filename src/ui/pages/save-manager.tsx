import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { download, filePicker, readTextFile } from '../../platform/files';
import { formatCount } from '../../platform/format';
import { describeSave, readSave, saveFile } from '../../save/file';
import { UNSAVED_NOTICES } from '../../save/storage';
import { messageOf } from '../../sim/checks';
import { useCommands } from '../navigation/use-commands';
import { useServices } from '../services';

/** Something that cannot be undone, and waits for the player's word. */
interface Question {
  text: string;
  /** On the button that goes ahead. */
  answer: string;
  /** Begins the report if `act` throws. */
  failure: string;
  /** Returns the report. */
  act: () => string;
}

interface ConfirmationProps {
  question: Question;
  onAnswer: (isConfirmed: boolean) => void;
}

function Confirmation({ question, onAnswer }: ConfirmationProps): VNode {
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    cancel.current?.focus();
    cancel.current?.scrollIntoView({ block: 'center' });
  }, [question]);
  useCommands(() => ({ back: () => onAnswer(false) }));
  return (
    <div class="confirmation" role="alertdialog" aria-labelledby="save-question">
      <p id="save-question">{question.text} This cannot be undone.</p>
      <div class="menu">
        <button ref={cancel} onClick={() => onAnswer(false)}>
          Cancel
        </button>
        {/* The second half of a double click is no answer. */}
        <button class="danger" onClick={({ detail }) => detail < 2 && onAnswer(true)}>
          {question.answer}
        </button>
      </div>
    </div>
  );
}

export function SaveManager(): VNode {
  const {
    save: { storage },
    notices,
    settings,
  } = useServices();
  const { setAside } = storage;
  const [question, setQuestion] = useState<Question | null>(null);
  const [report, setReport] = useState({ text: '', isBad: false });
  const picker = useRef<HTMLInputElement>(null);
  const importButton = useRef<HTMLButtonElement>(null);
  const eraseButton = useRef<HTMLButtonElement>(null);
  const asker = useRef<HTMLButtonElement | null>(null);

  function tell(text: string, isBad = false): void {
    setQuestion(null);
    setReport({ text, isBad });
  }

  /** What would be lost. Only a player who has been told of a newer save may replace it. */
  function stake(): { words: string; isNewer: boolean } {
    storage.refresh();
    const isNewer = storage.newerText !== null;
    const words = isNewer
      ? 'your save from a newer version of the arcade, with everything in it'
      : `your settings, ${describeSave(storage.data)}`;
    return { words, isNewer };
  }

  function ask(button: HTMLButtonElement | null, next: Question): void {
    asker.current = button;
    tell('');
    setQuestion(next);
  }

  async function askToImport(file: File): Promise<void> {
    const failure = `“${file.name}” was not imported.`;
    try {
      const data = readSave(await readTextFile(file));
      const { words, isNewer } = stake();
      ask(importButton.current, {
        text: `“${file.name}” has ${describeSave(data)}. It will replace ${words}.`,
        answer: isNewer ? 'Replace the newer save' : 'Replace my save',
        failure,
        act: () => {
          storage.replace(data, isNewer);
          return `Imported “${file.name}”.`;
        },
      });
    } catch (error) {
      tell(`${failure} ${messageOf(error)}`, true);
    }
  }

  function askToErase(): void {
    const { words, isNewer } = stake();
    const damaged = formatCount(storage.setAside.length, 'damaged save');
    ask(eraseButton.current, {
      text: `Erase ${words}${storage.setAside.length > 0 ? `, and ${damaged}` : ''}?`,
      answer: isNewer ? 'Erase the newer save' : 'Erase everything',
      failure: 'Nothing was erased.',
      act: () => {
        storage.erase(isNewer);
        return 'Your save was erased.';
      },
    });
  }

  function answer({ act, failure }: Question, isConfirmed: boolean): void {
    asker.current?.focus();
    if (!isConfirmed) return tell('Nothing was changed.');
    try {
      tell(act());
      notices.dismiss(...Object.values(UNSAVED_NOTICES));
      settings.reload();
    } catch (error) {
      tell(`${failure} ${messageOf(error)}`, true);
    }
  }

  function exportSave(): void {
    storage.refresh();
    // A question stays, because this is how to keep a copy before answering it.
    setReport({ text: download(saveFile(storage)), isBad: false });
  }

  return (
    <section class="save-manager" aria-labelledby="save-heading">
      <h2 id="save-heading">Your save</h2>
      <p>
        {storage.newerText === null
          ? `Your settings, ${describeSave(storage.data)} are in this browser only. Export them to keep a copy, or to take them to another.`
          : 'Your save is from a newer version of the arcade. Export gives it to you as it is.'}
      </p>
      <div class="menu">
        <button onClick={exportSave}>Export</button>
        <button ref={importButton} onClick={() => picker.current?.click()}>
          Import
        </button>
        <button ref={eraseButton} onClick={askToErase}>
          Erase
        </button>
        {setAside.map(({ key, text }, index) => (
          <button
            key={key}
            onClick={() =>
              setReport({ text: download({ fileName: `${key}.json`, text }), isBad: false })
            }
          >
            Export damaged save {setAside.length > 1 && index + 1}
          </button>
        ))}
      </div>
      <input ref={picker} {...filePicker((file) => void askToImport(file))} />
      {question && (
        <Confirmation
          question={question}
          onAnswer={(isConfirmed) => answer(question, isConfirmed)}
        />
      )}
      <p class={report.isBad ? 'report bad' : 'report'} role="status">
        {report.text}
      </p>
    </section>
  );
}
