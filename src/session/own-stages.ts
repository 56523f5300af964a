// Stages that people have built: in a link, and in this browser. This is fetched on demand.
import type { Game } from '../games/contract/game';
import { OWN_VERSION, type Stage } from '../games/contract/stages';
import { packStage, unpackStage } from '../recordings/stage-link';
import { isSameFile, StageLibrary } from '../save/stage-library';
import { hash } from '../sim/data';
import { withOptions } from './links';

export function stagesOf({ stages, title }: Game): NonNullable<Game['stages']> {
  if (!stages) throw new Error(`${title} has no stages.`);
  return stages;
}

async function linked(stage: Stage, keptAs?: string): Promise<Stage> {
  const link = await packStage(stage.source);
  return { ...stage, own: { link, version: OWN_VERSION + hash(stage.file), keptAs } };
}

/** Throws an error that names the fault. */
export async function readOwnStage(game: Game, source: object): Promise<Stage> {
  return linked(await stagesOf(game).readOwn(() => source));
}

/** The player's own, the latest first. One that cannot be read is left to the editor to explain. */
async function readKept(game: Game): Promise<{ stage: Stage; id: string }[]> {
  const reads = new StageLibrary()
    .of(game.id)
    .map(async ({ file, id }) => ({ stage: await stagesOf(game).readOwn(() => file), id }));
  return (await Promise.allSettled(reads)).flatMap((read) => ('value' in read ? read.value : []));
}

export async function keptStages(game: Game): Promise<Stage[]> {
  return Promise.all((await readKept(game)).map(({ stage, id }) => linked(stage, id)));
}

/** Gives a stage that someone has brought its link, and so its records. It may turn out to be one of the player's own. */
export async function withLink(game: Game, stage: Stage): Promise<Stage> {
  if (stage.id !== null) return stage;
  const kept = (await readKept(game)).find((each) => isSameFile(each.stage.file, stage.file));
  return linked(kept?.stage ?? stage, kept?.id);
}

/** From a link's `custom` option. Throws an error that names the fault. */
export async function readLinkedStage(game: Game, text: string): Promise<Stage> {
  const stages = stagesOf(game);
  const noun = stages.noun.toLowerCase();
  return withLink(
    game,
    await stages.readOwn((largestBytes) => unpackStage(text, noun, largestBytes)),
  );
}

/** The link that opens its title. */
export function playLink(game: Game, mode: string, { own }: Stage): string {
  return withOptions(`#/${game.id}`, { mode, custom: own?.link ?? null });
}
