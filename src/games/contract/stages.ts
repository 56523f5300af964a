// A stage is one piece of content within a mode, such as a table or a puzzle: a JSON file, from which
// the game makes that stage's own rules and presentation.
import { checkChoice, messageOf } from '../../sim/checks';
import { itemAt } from '../../sim/data';
import type { Rules } from '../../sim/rules';
import type { EditorKit } from './editor';
import type { StageFiles } from './stage-files';

/** What bronze, silver and gold take, in words. */
export type MedalGoals = readonly [string, string, string];

/** A checked file. It is plain data, so that a worker can be sent it. */
export interface StageFile {
  name: string;
  summary: string;
}

export interface StageFormat<File extends StageFile = StageFile> {
  /** Throws an error that names the fault. */
  read(data: unknown): File;
  /** Null where there are no medals. The rules report the one earned as the fact `medal`. */
  medalGoals(file: File, mode: string): MedalGoals | null;
  /** The score that each takes, where it takes one. The results draw the next as a line. */
  medalScores?(file: File, mode: string): readonly (number | null)[];
  /** Whether it has no score, no end and no records, and plays alike in every mode. */
  isPractice?(file: File): boolean;
  /** Set if people may bring files of their own. */
  largestBytes?: number;
}

/** It begins the version of someone's own stage, which ends in its file's hash. */
export const OWN_VERSION = 'own-';

/** Someone's own file that a link carries. Only such a file has records. */
export interface OwnStage {
  /** The link's `custom` option. */
  link: string;
  /** What its records are kept under. It changes with every edit. */
  version: string;
  /** Its id among the player's own stages, if it is one of them. */
  keptAs?: string;
}

export interface Stage {
  /** Null for a file that someone has brought. */
  id: string | null;
  own?: OwnStage;
  /** The file as it was written, without the defaults. */
  source: object;
  file: StageFile;
  isPractice: boolean;
  medalGoals(mode: string): MedalGoals | null;
  medalScores(mode: string): readonly (number | null)[];
}

/** Each part is fetched when it is first needed. */
export interface StageSpec<File extends StageFile, Presentation> {
  /** What the player calls one, such as "Table". */
  noun: string;
  files: StageFiles;
  /** For a game that had records before it had stages: the stage that they belong to. It is the default. */
  original?: string;
  /** Makes them a sequence: only the first is open at first, and finishing one opens the next this many. */
  opensNext?: number;
  /** The picker's headings, each by the id of its first stage. */
  chapters?: Readonly<Record<string, string>>;
  loadFormat(): Promise<StageFormat<File>>;
  loadRules(): Promise<(file: File) => Rules | Promise<Rules>>;
  loadPresentation(): Promise<(file: File) => Presentation | Promise<Presentation>>;
  /** It paints the picker's picture over the whole of a canvas. */
  loadThumbnail(): Promise<
    (file: File, context: CanvasRenderingContext2D, width: number, height: number) => void
  >;
  /** For a game whose stages can be built in the browser. */
  loadEditor?(): Promise<EditorKit<Presentation>>;
  /** The picture's width for a height of 1, which it is by default. */
  thumbnailAspect?: number;
}

/** A built-in stage's file has arrived, and cannot be read. */
export class StageError extends Error {}

/** A game's stages, as the host uses them. */
export class Stages<Presentation> {
  /** The default is first. */
  readonly ids: readonly string[];
  readonly noun: string;
  readonly original: string | undefined;
  readonly opensNext: number | undefined;
  readonly chapters: StageSpec<StageFile, Presentation>['chapters'];
  readonly thumbnailAspect: number;
  readonly loadEditor: StageSpec<StageFile, Presentation>['loadEditor'];
  private readonly loaded = new Map<string, Stage>();

  /** Every `Stage` comes from the game's own `read`, so the host need not know the type of its file. */
  static of<File extends StageFile, Presentation>(
    spec: StageSpec<File, Presentation>,
  ): Stages<Presentation> {
    return new Stages(spec as unknown as StageSpec<StageFile, Presentation>);
  }

  private constructor(private readonly spec: StageSpec<StageFile, Presentation>) {
    const { files, noun, original, thumbnailAspect = 1 } = spec;
    this.ids = [...new Set([...(original ? [original] : []), ...files.keys()])];
    this.noun = noun;
    this.original = original;
    this.opensNext = spec.opensNext;
    this.chapters = spec.chapters;
    this.thumbnailAspect = thumbnailAspect;
    this.loadEditor = spec.loadEditor;
  }

  get defaultId(): string {
    return itemAt(this.ids, 0);
  }

  /** Undefined until `load` has fetched it. */
  peek(id: string): Stage | undefined {
    return this.loaded.get(id);
  }

  /** Fetches a stage by its id. An id always gives the same object. */
  async load(stage: string | Stage): Promise<Stage> {
    if (typeof stage !== 'string') return stage;
    const { files, loadFormat } = this.spec;
    const id = checkChoice('stage', stage, this.ids);
    const [format, data] = await Promise.all([loadFormat(), files.get(id)?.()]);
    try {
      const loaded = this.peek(id) ?? stageOf(id, format, data);
      this.loaded.set(id, loaded);
      return loaded;
    } catch (cause) {
      throw new StageError(`The stage "${id}" cannot be read. ${messageOf(cause)}`, { cause });
    }
  }

  /** Reads someone's own file. `getData` gives it parsed, and is told the most bytes that it may have. */
  async readOwn(getData: (largestBytes: number) => unknown): Promise<Stage> {
    const format = await this.spec.loadFormat();
    if (format.largestBytes === undefined)
      throw new Error(`This game takes no stage files. Choose from: ${this.ids.join(', ')}.`);
    return stageOf(null, format, await getData(format.largestBytes));
  }

  rules(stage: string | Stage): Promise<Rules> {
    return this.make(this.spec.loadRules(), stage);
  }

  presentation(stage: string | Stage): Promise<Presentation> {
    return this.make(this.spec.loadPresentation(), stage);
  }

  async paint({ file }: Stage, context: CanvasRenderingContext2D): Promise<void> {
    (await this.spec.loadThumbnail())(file, context, context.canvas.width, context.canvas.height);
  }

  private async make<Part>(
    code: Promise<(file: StageFile) => Part | Promise<Part>>,
    stage: string | Stage,
  ): Promise<Part> {
    const [make, { file }] = await Promise.all([code, this.load(stage)]);
    return make(file);
  }
}

function stageOf(id: string | null, format: StageFormat, data: unknown): Stage {
  const file = format.read(data);
  const isPractice = format.isPractice?.(file) ?? false;
  const medalGoals: Stage['medalGoals'] = (mode) =>
    isPractice ? null : format.medalGoals(file, mode);
  const medalScores: Stage['medalScores'] = (mode) => format.medalScores?.(file, mode) ?? [];
  return { id, source: data as object, file, isPractice, medalGoals, medalScores };
}
