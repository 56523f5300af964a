// The player's own stages, and the ways to start another.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Stage } from '../games/contract/stages';
import { filePicker, parseFile, readTextFile } from '../platform/files';
import type { KeptStage } from '../save/stage-library';
import { stagesOf } from '../session/own-stages';
import { messageOf } from '../sim/checks';
import { useStage } from '../ui/use-stage';
import { Thumbnail } from '../ui/widgets/thumbnail';
import { exportStage, nameOf, type EditorContext } from './context';
import { Dialog } from './dialog';
import { STARTER } from './links';

interface Props {
  context: EditorContext;
  onClose(): void;
}

interface CardProps extends Props {
  link: string;
  name: string;
  note: string;
  source?: object;
  isOpen?: boolean;
}

function Card({ context: { game }, onClose, link, name, note, source, isOpen }: CardProps): VNode {
  const [stage, setStage] = useState<Stage>();
  // One that cannot be read has no picture, and opening it says why.
  useEffect(
    () =>
      void (
        source &&
        stagesOf(game)
          .readOwn(() => source)
          .then(setStage, () => {})
      ),
    [JSON.stringify(source)],
  );
  return (
    <a href={link} aria-current={isOpen} onClick={onClose}>
      <Thumbnail game={game} stage={stage} />
      <strong>{name}</strong> <small>{note}</small>
    </a>
  );
}

function BuiltInCard({ id, ...props }: Props & { id: string }): VNode {
  const stage = useStage(props.context.game, id);
  const name = stage?.file.name ?? id;
  return (
    <Card
      {...props}
      link={`#/editor?from=${id}`}
      name={name}
      note="A copy"
      source={stage?.source}
    />
  );
}

export function LibraryDialog(props: Props): VNode {
  const { context, onClose } = props;
  const { game, kit, library, workspace, editor } = context;
  const stages = stagesOf(game);
  const noun = stages.noun.toLowerCase();
  const [report, setReport] = useState({ text: '', isBad: false });
  const [deleted, setDeleted] = useState<readonly (KeptStage & { id: string })[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  const tell = (text: string, isBad = false): void => setReport({ text, isBad });
  // A deleted one keeps its place while the list is open, so that it can be brought back.
  const kept = [...library.of(game.id), ...deleted].toSorted((a, b) =>
    b.date.localeCompare(a.date),
  );

  function open(id: string): void {
    location.assign(`#/editor?id=${id}`);
    onClose();
  }

  function duplicate(source: object): void {
    open(library.put(game.id, { ...source, name: library.freeName(game.id, nameOf(source)) }));
  }

  async function importFile(file: File): Promise<void> {
    try {
      const { source } = await stages.readOwn(async (largestBytes) =>
        parseFile(await readTextFile(file, noun, largestBytes)),
      );
      open(library.find(game.id, source) ?? library.put(game.id, source));
    } catch (error) {
      tell(`“${file.name}” was not imported. ${messageOf(error)}`, true);
    }
  }

  function toggleDeleted(stage: (typeof kept)[number]): void {
    const isDeleted = deleted.includes(stage);
    if (isDeleted) library.put(game.id, stage.file, stage.id, stage.date);
    else library.remove(stage.id);
    workspace.refresh();
    setDeleted(isDeleted ? deleted.filter((each) => each !== stage) : [...deleted, stage]);
    tell(`“${nameOf(stage.file)}” is ${isDeleted ? 'back' : 'deleted'}.`);
  }

  return (
    <Dialog title={`${stages.noun}s`} onClose={onClose}>
      <div class="row">
        <button onClick={() => picker.current?.click()}>Import a file</button>
        <button onClick={() => tell(exportStage(context, editor.source.value))}>
          Export this {noun}
        </button>
        <button onClick={() => duplicate(editor.source.value)}>Duplicate this {noun}</button>
      </div>
      <input ref={picker} {...filePicker((file) => void importFile(file))} />
      <p class={report.isBad ? 'bad' : ''} role="status">
        {report.text}
      </p>
      {kept.length > 0 && <h3 class="label">My {noun}s</h3>}
      <ul class="stage-cards">
        {kept.map((stage) => {
          const { id, file, date } = stage;
          const [name, isDeleted] = [nameOf(file), deleted.includes(stage)];
          return (
            <li key={id}>
              <div inert={isDeleted}>
                <Card
                  {...props}
                  link={`#/editor?id=${id}`}
                  name={name}
                  note={new Date(date).toLocaleString(undefined, {
                    dateStyle: 'medium',
                    timeStyle: 'short',
                  })}
                  source={file}
                  isOpen={id === workspace.id}
                />
              </div>
              <div class="row">
                <button
                  aria-label={`Export ${name}`}
                  onClick={() => tell(exportStage(context, file))}
                >
                  Export
                </button>
                <button
                  aria-label={`${isDeleted ? 'Restore' : 'Delete'} ${name}`}
                  onClick={() => toggleDeleted(stage)}
                >
                  {isDeleted ? 'Restore' : 'Delete'}
                </button>
              </div>
            </li>
          );
        })}
      </ul>
      <h3 class="label">Start a new one from</h3>
      <ul class="stage-cards">
        <li>
          <Card
            {...props}
            link={`#/editor?from=${STARTER}`}
            name="Starter"
            note="Room to build"
            source={kit.starter()}
          />
        </li>
        {stages.ids.map((id) => (
          <li key={id}>
            <BuiltInCard {...props} id={id} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
