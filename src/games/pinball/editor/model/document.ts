// The table that is being edited, its selection and its history. It never holds a table that cannot be read.
import { batch, computed, signal, type Signal } from '@preact/signals';
import { isSameData } from '../../../../sim/data';
import type { Edited } from './edits';
import { readDraft, type Draft, type PartSource, type TableSource } from './source';

interface Step {
  source: TableSource;
  selection: readonly number[];
}

export class TableDocument {
  /** After the last finished edit. */
  readonly saved: Signal<Draft>;
  /** With the drag that is under way. */
  readonly shown = computed(() => this.previewed.value ?? this.saved.value);
  readonly source = computed(() => this.saved.value.source);
  readonly selection = signal<readonly number[]>([]);
  /** Of a single selected part, as `placesOf` counts them. */
  readonly point = signal<number | null>(null);
  /** Steps share all that they do not change, so there is no limit to them. */
  private readonly past = signal<readonly Step[]>([]);
  private readonly future = signal<readonly Step[]>([]);
  private readonly previewed = signal<Draft | null>(null);
  private lastMerge: string | undefined;

  constructor(source: object) {
    this.saved = signal(readDraft(source));
  }

  get selected(): PartSource[] {
    const { parts } = this.shown.value.source;
    return this.selection.value.flatMap((index) => parts[index] ?? []);
  }

  get isPreviewing(): boolean {
    return this.previewed.value !== null;
  }

  get canUndo(): boolean {
    return this.past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.future.value.length > 0;
  }

  select(selection: readonly number[], point: number | null = null): void {
    this.lastMerge = undefined;
    batch(() => {
      this.selection.value = selection;
      this.point.value = point;
    });
  }

  /** Shows an edit that is not finished. It throws, and changes nothing, if the result cannot be read. */
  preview(source: TableSource): void {
    this.previewed.value = readDraft(source);
  }

  cancelPreview(): void {
    this.previewed.value = null;
  }

  /** It throws as `preview` does. Edits in a row that have the same `merge` are undone as one. Returns whether it is a change. */
  commit({ source, selection }: Edited, merge?: string): boolean {
    const draft = readDraft(source);
    const before = {
      source: this.source.value,
      selection: this.selection.value,
    };
    const isChange = !isSameData(source, before.source);
    const isMerged = merge !== undefined && merge === this.lastMerge;
    batch(() => {
      this.previewed.value = null;
      if (selection) this.select(selection);
      if (!isChange) return;
      if (!isMerged) this.past.value = [...this.past.value, before];
      this.future.value = [];
      this.saved.value = draft;
      this.lastMerge = merge;
    });
    return isChange;
  }

  /** These two return whether there was a step to take. */
  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  private travel(from: Signal<readonly Step[]>, to: Signal<readonly Step[]>): boolean {
    this.cancelPreview();
    const step = from.value.at(-1);
    if (!step) return false;
    batch(() => {
      to.value = [...to.value, { source: this.source.value, selection: this.selection.value }];
      from.value = from.value.slice(0, -1);
      this.saved.value = readDraft(step.source);
      this.select(step.selection);
    });
    return true;
  }
}
