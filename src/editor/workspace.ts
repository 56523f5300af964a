// Keeps the stage that is being edited in the player's library, edit by edit, and in step with other tabs.
import { signal } from '@preact/signals';
import type { StageEditor } from '../games/contract/editor';
import { isSameFile, type StageLibrary } from '../save/stage-library';

/** A new stage, or a copy, is `unchanged` and outside the library until its first edit. */
export type SaveState = 'unchanged' | 'saved' | 'failed';

const FORKED =
  'Another tab has changed this too. Both versions are kept, and you are editing yours.';
const FAILED =
  'This browser’s storage is full or blocked, so your work is not being saved. Export it to keep it.';

export interface WorkspaceServices {
  library: StageLibrary;
  notices: { add(message: string): void; dismiss(message: string): void };
  /** Called when the stage gets a new id. */
  onId(id: string): void;
}

export class Workspace {
  readonly state = signal<SaveState>('unchanged');
  /** What storage held when this tab last read or wrote it. */
  private known: object | undefined;

  constructor(
    private readonly game: string,
    private readonly editor: Pick<StageEditor, 'source' | 'replace'>,
    public id: string | undefined,
    private readonly services: WorkspaceServices,
  ) {
    const opened = editor.source.peek();
    // Another tab may have written while the editor was loading.
    this.known = id && services.library.isStored(id) ? opened : this.storedFile();
    this.refresh();
    let last = editor.source.peek();
    editor.source.subscribe((source) => {
      if (source !== last && (source !== this.known || this.state.peek() === 'failed')) this.save();
      last = source;
    });
  }

  /** What another tab has stored meanwhile is never written over. */
  save(): void {
    const { game, id: before } = this;
    const { library, notices, onId } = this.services;
    const source = this.editor.source.peek();
    const isForked = before !== undefined && this.newerFile() !== undefined;
    const id = isForked ? library.fork(game, source, before) : library.put(game, source, before);
    if (id !== before) onId((this.id = id));
    if (isForked) notices.add(FORKED);
    if (library.isStored(id)) {
      this.known = source;
      notices.dismiss(FAILED);
    } else if (this.state.peek() !== 'failed') notices.add(FAILED);
    this.state.value = this.storedState();
  }

  /** Takes in what another tab has done to the stage. If that has deleted it, the next edit keeps it again. */
  refresh(): void {
    this.state.value = this.storedState();
    const [before, newer] = [this.known, this.newerFile()];
    if (!newer) return;
    if (this.state.peek() === 'failed') return this.save();
    try {
      this.editor.replace((this.known = newer));
    } catch {
      // A newer arcade has written it, so the next edit here becomes a copy.
      this.known = before;
    }
  }

  private storedState(): SaveState {
    const { library } = this.services;
    if (!this.id || !library.get(this.id)) return 'unchanged';
    return library.isStored(this.id) ? 'saved' : 'failed';
  }

  private storedFile(): object | undefined {
    return this.id ? this.services.library.stored(this.id)?.file : undefined;
  }

  private newerFile(): object | undefined {
    const file = this.storedFile();
    return file && !(this.known && isSameFile(file, this.known)) ? file : undefined;
  }
}
