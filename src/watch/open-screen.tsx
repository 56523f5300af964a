// `#/watch` with no recording, or with one that cannot be read: a place to bring a file or a link.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { filePicker } from '../platform/files';
import { readRecordingFile } from '../recordings/file';
import { keepForNow } from '../recordings/store';
import { splitLink, withOptions } from '../session/links';
import { messageOf } from '../sim/checks';
import type { Screen } from '../ui/screen';
import type { Services } from '../ui/services';
import { Menu } from '../ui/widgets/menu';
import { readSource, sourceOf } from './replayed';

const FAILURE = 'That recording cannot be opened';
const NO_RUN = 'That link holds no recording. One that does has “run=” in it, and is long.';

/** `cause` is why the link's recording could not be read. */
export function openScreen(
  services: Services,
  back: string,
  stay: AbortSignal,
  cause?: string,
): Screen {
  const problem = signal(cause);

  /** `find` gives the options that name the recording. */
  async function open(find: () => Promise<Record<string, string>>): Promise<void> {
    try {
      const link = withOptions('#/watch', await find());
      if (!stay.aborted) location.assign(link);
    } catch (error) {
      problem.value = messageOf(error);
    }
  }

  const openFile = (file: File): void =>
    void open(async () => ({ kept: await keepForNow(await readRecordingFile(file)) }));
  const openLink = (text: string): void =>
    void open(async () => {
      // A mail may have broken it into lines.
      const source = sourceOf(splitLink(text.replace(/\s/g, '').replace(/^[^#]*/, '')).query);
      if (!source) throw new Error(NO_RUN);
      await readSource(source);
      return source;
    });

  return {
    name: cause ? 'error' : 'recordings',
    title: 'Watch a run',
    failure: cause && FAILURE,
    commands: () => ({ ...services.navigator.menu, back: () => location.assign(back) }),
    render: () => (
      <OpenPage problem={problem.value} back={back} openFile={openFile} openLink={openLink} />
    ),
  };
}

interface Props {
  problem: string | undefined;
  back: string;
  openFile(file: File): void;
  openLink(text: string): void;
}

function OpenPage({ problem, back, openFile, openLink }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    const file = event.dataTransfer?.files[0];
    if (file) openFile(file);
    else openLink(event.dataTransfer?.getData('text') ?? '');
  }

  function onPaste(event: ClipboardEvent): void {
    if (event.target !== field.current) openLink(event.clipboardData?.getData('text') ?? '');
  }

  return (
    <main
      class="page"
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={onDrop}
      onPaste={onPaste}
    >
      <div class={isOver ? 'panel open-recording over' : 'panel open-recording'}>
        <h1>{problem ? FAILURE : 'Watch a run'}</h1>
        {problem && (
          <p class="cause" role="alert">
            {problem}
          </p>
        )}
        <p>Drop a recording’s file here, choose one, or paste a link.</p>
        <form
          class="toolbar"
          onSubmit={(event) => {
            event.preventDefault();
            openLink(field.current?.value ?? '');
          }}
        >
          <input
            ref={field}
            type="text"
            aria-label="A recording’s link"
            placeholder="Paste a link"
            autocomplete="off"
            spellcheck={false}
          />
          <button>Watch</button>
        </form>
        <Menu>
          <button onClick={() => picker.current?.click()}>Choose a file</button>
          <a class="minor" href={back}>
            {back === '#/' ? 'Hall' : 'Back'}
          </a>
        </Menu>
        <input ref={picker} {...filePicker(openFile)} />
      </div>
    </main>
  );
}
