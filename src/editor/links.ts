// Which stage a link to the editor opens: `id` is one's own, and `from` and `custom` are copied.
import type { EditorKit } from '../games/contract/editor';
import type { Game } from '../games/contract/game';
import type { StageLibrary } from '../save/stage-library';
import { readLinkedStage, stagesOf } from '../session/own-stages';
import { checkChoice, messageOf } from '../sim/checks';

/** As `from`, it starts a new stage. */
export const STARTER = 'starter';
const OPTIONS = ['id', 'from', 'custom'] as const;
const NOT_HERE =
  'This browser does not have it: it was deleted, or built in another. Share makes a link that opens anywhere.';

export interface Opened {
  source: object;
  /** Set if it is in the library. */
  id?: string;
}

/** A plain link opens the latest of the player's own. A bad one is reported, and opens a new stage. */
export async function readEditorLink(
  query: URLSearchParams,
  game: Game,
  kit: EditorKit,
  library: StageLibrary,
): Promise<Opened & { problems: string[] }> {
  const stages = stagesOf(game);
  const kept = library.of(game.id);
  const starter = kit.starter();
  const fresh = { source: { ...starter, name: library.freeName(game.id, starter.name) } };

  async function open(): Promise<Opened> {
    for (const name of query.keys()) checkChoice('link option', name, OPTIONS);
    const [custom, from] = [query.get('custom'), query.get('from')?.toLowerCase()];
    if (custom !== null) return { source: (await readLinkedStage(game, custom)).source };
    if (from !== undefined && checkChoice('stage', from, [STARTER, ...stages.ids]) !== STARTER)
      return { source: (await stages.load(from)).source };
    const id = from ? undefined : (query.get('id') ?? kept[0]?.id);
    if (id === undefined) return fresh;
    const file = kept.find((each) => each.id === id)?.file;
    if (!file) throw new Error(NOT_HERE);
    return { source: (await stages.readOwn(() => file)).source, id };
  }

  try {
    return { ...(await open()), problems: [] };
  } catch (error) {
    const noun = stages.noun.toLowerCase();
    return { ...fresh, problems: [`That ${noun} cannot be opened. ${messageOf(error)}`] };
  }
}
