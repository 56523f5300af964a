// Stages that people have built: in a link, and in this browser. This is fetched on demand.
import type { Game } from '../games/contract/game';
import { OWN_VERSION, type Stage } from '../games/contract/stages';
import { packStage, unpackStage } from '../recordings/stage-link';
import { StageLibrary } from '../save/stage-library';
import { hash } from '../sim/data';
import { withOptions } from './links';

export function stagesOf({ stages, title }: Game): NonNullable<Game['stages']> {
  if (!stages) throw new Error(`${title} has no stages.`);
  return stages;
}

/** Gives someone's own stage its link, and so its records. A built-in one stays as it is. */
export async function withLink(stage: Stage, keptAs?: string): Promise<Stage> {
  if (stage.id !== null) return stage;
  const link = await packStage(stage.source);
  return { ...stage, own: { link, version: OWN_VERSION + hash(stage.file), keptAs } };
}

/** Throws an error that names the fault. */
export async function readOwnStage(game: Game, source: object, keptAs?: string): Promise<Stage> {
  return withLink(await stagesOf(game).readOwn(() => source), keptAs);
}

/** From a link's `custom` option. Throws an error that names the fault. */
export async function readLinkedStage(game: Game, text: string): Promise<Stage> {
  const stages = stagesOf(game);
  const stage = await stages.readOwn((largestBytes) =>
    unpackStage(text, stages.noun.toLowerCase(), largestBytes),
  );
  return withLink(stage, new StageLibrary().find(game.id, stage.source));
}

/** The player's own, the latest first. One that cannot be read is left to the editor to explain. */
export async function keptStages(game: Game): Promise<Stage[]> {
  const reads = new StageLibrary().of(game.id).map(({ file, id }) => readOwnStage(game, file, id));
  return (await Promise.allSettled(reads)).flatMap((read) => ('value' in read ? read.value : []));
}

/** The link that opens its title. */
export function playLink(game: Game, mode: string, { own }: Stage): string {
  return withOptions(`#/${game.id}`, { mode, custom: own?.link ?? null });
}
