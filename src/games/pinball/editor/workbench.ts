// The editor's state, and the way that edits are made. Pointers, keys and panels all work through this.
import { computed, signal } from '@preact/signals';
import type { Cue } from '../../../audio/voices';
import { messageOf } from '../../../sim/checks';
import type { Tuning } from '../../../sim/knobs';
import type { Point } from '../../../sim/math';
import { BoardCamera } from './board/camera';
import { freePlace } from './board/shapes';
import { GRID, snap, type Snapped } from './board/snap';
import { BotCheck, ShotFan } from './bots';
import { DroppedBall } from './dropped-ball';
import { pinsOf, plainRefusal, type Pin } from './fault-words';
import { TableDocument } from './model/document';
import {
  isOneSided,
  mirroredPiece,
  twinsOf,
  withChangedParts,
  withMirroredPiece,
  withPiece,
  type Edited,
  type Piece,
} from './model/edits';
import {
  centreOfParts,
  isInSamePlace,
  limitedMove,
  moved,
  placesOf,
  tidy,
  withinReach,
} from './model/geometry';
import type { PartSource, TableSource } from './model/source';
import { EDITOR_SOUNDS } from './sounds';

export type Tool = 'select' | 'box' | 'wall' | 'ramp' | 'ball';
export type Tab = 'add' | 'part' | 'rules' | 'table' | 'check';
/** What the first visit's guidance waits for. */
export type GuideStep = 'add' | 'move' | 'check' | 'play' | 'share';
type Sound = keyof typeof EDITOR_SOUNDS;

/** In pixels. */
const SNAP_REACH = 4;

export class Workbench {
  readonly document: TableDocument;
  readonly camera = new BoardCamera();
  readonly fan = new ShotFan();
  readonly check = new BotCheck();
  readonly pins = computed(() => pinsOf(this.check, this.document.saved.value));
  readonly tool = signal<Tool>('select');
  readonly tab = signal<Tab>('add');
  readonly snaps = signal(true);
  readonly mirrors = signal(false);
  readonly showsShots = signal(true);
  readonly showsHeat = signal(false);
  /** The mode that the table is tried and shared in. */
  readonly mode = signal('three-ball');
  /** What the lab was left at in the last trial, where that is not the table's own. */
  readonly labTuning = signal<Tuning | null>(null);
  readonly ball = signal<DroppedBall | null>(null);
  /** The points of the wall or ramp that is being drawn. */
  readonly drawn = signal<readonly Point[]>([]);
  /** Where the next point or ball would go, and the lines that it has snapped to. */
  readonly cursor = signal<Snapped | null>(null);
  /** The selecting box's corners, in the board's pixels. */
  readonly box = signal<readonly [Point, Point] | null>(null);
  /** The parts under the pointer, or those of the rule that is being looked at. */
  readonly highlighted = signal<readonly number[]>([]);
  /** In pixels: how near a pointer must be to take something. A finger needs more. */
  readonly reach = signal(8);
  readonly message = signal<{ text: string; isBad: boolean } | null>(null);
  readonly isGuided = signal(false);
  readonly stepsDone = signal<ReadonlySet<GuideStep>>(new Set());
  /** So that the side panel is as it was left, after another tab or a trial. */
  readonly panel = { scrolls: new Map<Tab, number>(), openRules: new Set(['missions']) };
  /** Set during a drag, from the board or the palette. It puts back what that has moved. */
  cancelDrag: (() => void) | null = null;
  private ballsDropped = 0;

  constructor(
    source: object,
    private readonly playSound: (cue: Cue) => void,
  ) {
    this.document = new TableDocument(source);
  }

  get source(): TableSource {
    return this.document.source.value;
  }

  sound(name: Sound): void {
    this.playSound(EDITOR_SOUNDS[name]);
  }

  completeStep(step: GuideStep): void {
    this.stepsDone.value = new Set(this.stepsDone.value).add(step);
  }

  refuse(text: string): void {
    this.message.value = { text, isBad: true };
    this.sound('refuse');
  }

  /** If `action` throws, the player is told why. Returns whether it did not. */
  attempt(action: () => void): boolean {
    try {
      action();
      this.message.value = null;
      return true;
    } catch (error) {
      this.refuse(plainRefusal(messageOf(error)));
      return false;
    }
  }

  /** Returns whether it could be made. */
  edit(edited: Edited, sound: Sound = 'change', merge?: string): boolean {
    return this.attempt(() => this.document.commit(edited, merge) && this.sound(sound));
  }

  select(selection: readonly number[], point: number | null = null): void {
    this.document.select(selection, point);
    this.message.value = null;
    if (selection.length === 0) return;
    this.sound('select');
    // Rules are made of the selection, so their forms stay.
    if (this.tab.value !== 'rules') this.tab.value = 'part';
  }

  /** It lines up with the parts of one `kind` and their mirror images, and with `also`. With snapping off it is only rounded. */
  snapped(place: Point, isFree: boolean, kind?: string, also: readonly Point[] = []): Snapped {
    const { x, y } = withinReach(place);
    if (isFree || !this.snaps.value) return { x: tidy(x), y: tidy(y), lines: {} };
    const alike = this.source.parts.filter((part) => part.kind === kind).flatMap(placesOf);
    const others = [...also, ...alike, ...alike.map((each) => ({ x: -each.x, y: each.y }))];
    return snap({ x, y }, others, SNAP_REACH / this.camera.scale);
  }

  /** The table with a piece added, and its mirror image in mirror mode. */
  withPiece(piece: Piece, by: Point = { x: 0, y: 0 }): Required<Edited> {
    const move = limitedMove(piece.parts, by);
    const placed = {
      parts: piece.parts.map((part) => moved(part, move)),
      rules: this.source.sandbox ? {} : piece.rules,
    };
    return (this.mirrors.value ? withMirroredPiece : withPiece)(this.source, placed);
  }

  /** Where there is room. */
  addPart(piece: Piece): void {
    this.finishAdding(this.withPiece(piece, freePlace(this.source.parts, this.camera.view.value)));
  }

  /** In its own place, or if it is there already, across from that. */
  addGroup(group: Piece): void {
    const isFree = ({ parts }: Piece): boolean =>
      !parts.every((part) => this.source.parts.some((other) => isInSamePlace(part, other)));
    const piece = (isOneSided(group) ? [group, mirroredPiece(group)] : [group]).find(isFree);
    if (piece) this.finishAdding(this.withPiece(piece));
    else
      this.refuse(
        'That is on the table already. Drag it from the palette to put another somewhere else.',
      );
  }

  finishAdding(edited: Edited): void {
    this.tool.value = 'select';
    if (!this.edit(edited, 'add')) return;
    this.completeStep('add');
    this.camera.reveal(centreOfParts(this.document.selected));
  }

  /** The table with each selected part changed, and in mirror mode its twin too. */
  withSelection(change: (part: PartSource) => PartSource, source = this.source): Edited {
    const selection = this.document.selection.value;
    const twins = this.mirrors.value ? twinsOf(source, selection) : undefined;
    return { source: withChangedParts(source, selection, change, twins) };
  }

  get step(): number {
    return this.snaps.value ? GRID : 1;
  }

  /** It also takes back the last point of a line that is being drawn. */
  undo(): void {
    if (this.drawn.value.length > 0) this.drawn.value = this.drawn.value.slice(0, -1);
    else if (!this.document.undo()) return;
    this.sound('undo');
  }

  redo(): void {
    if (this.drawn.value.length === 0 && this.document.redo()) this.sound('undo');
  }

  /** Toward the selection, if there is one. */
  zoom(factor: number): void {
    const { selected } = this.document;
    this.camera.zoomBy(factor, selected.length > 0 ? centreOfParts(selected) : undefined);
  }

  showFault({ text }: Pin): void {
    this.tab.value = 'check';
    this.message.value = { text, isBad: false };
    this.completeStep('check');
    this.sound('select');
  }

  dropBall(at: Point): void {
    this.attempt(() => {
      this.ball.value = new DroppedBall(this.document.saved.value, at, ++this.ballsDropped);
      this.sound('select');
    });
  }
}
