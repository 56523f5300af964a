// What a game provides so that its stages can be built in the browser. The host keeps, plays and shares them.
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { Cue } from '../../audio/voices';
import type { Renderer } from '../../render/renderer';
import type { View } from '../../render/view';
import type { Tuning } from '../../sim/knobs';

export interface EditorHost {
  renderer: Renderer;
  playSound(cue: Cue): void;
  /** Whether the player has finished or skipped the first visit's guidance. */
  hasSeenGuide: boolean;
  onGuideSeen(): void;
}

/** A stage as the editor shows it, ready to be played. */
export interface BuiltStage<Presentation> {
  source: object;
  presentation: Presentation;
  view: View;
}

export interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The host's parts of the editor's top bar, and the dialog that they open, for the editor's own use too. */
export interface EditorBar {
  files: VNode;
  actions: VNode;
  Dialog(props: DialogProps): VNode;
}

export interface StageEditor<Presentation = unknown> {
  /** The stage's file after the last finished edit. It can always be read. */
  readonly source: ReadonlySignal<object>;
  /** The mode that it is tried and shared in. */
  readonly mode: string;
  /** Whether the picture changes without any input. */
  readonly isMoving: boolean;
  /** As one step that can be undone. It throws if the file cannot be read. */
  replace(source: object): void;
  /** Applies what is half done, such as a line that is being drawn or text that is being typed. */
  finishEdit(): void;
  /** Hands its view over to be played on, until `takeBack`. */
  lend(): Promise<BuiltStage<Presentation>>;
  /** `tuning` is as the lab has left it. */
  takeBack(tuning?: Tuning): void;
  noteShared(): void;
  render(bar: EditorBar): VNode;
  advance(seconds: number): void;
  draw(): void;
  /** Resolves when the picture has caught up with the edits. */
  settle(): Promise<void>;
}

export interface EditorKit<Presentation = unknown> {
  /** The file that a new stage starts from. */
  starter(): { name: string };
  /** As it is exported. */
  fileText(source: object): string;
  /** The editor gives back all that it holds when `lifetime` aborts. */
  open(source: object, host: EditorHost, lifetime: AbortSignal): Promise<StageEditor<Presentation>>;
}
