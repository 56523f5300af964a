import { dot } from '../../docs/example-game';
import { CATALOGUE } from '../../src/games/catalogue';

/** The example is here so that a game made from it starts out passing. A copy with its id takes its place. */
export const GAMES = CATALOGUE.some(({ id }) => id === dot.id) ? CATALOGUE : [...CATALOGUE, dot];

async function playablesOf(game) {
  const stages = await Promise.all((game.stages?.ids ?? []).map((id) => game.stages.load(id)));
  const shared = [null, ...stages].map((stage) => ({
    stage,
    id: stage ? `${game.id} on ${stage.id}` : game.id,
    modes: game.modes.filter(({ hasStages, own }) => !own && !hasStages === !stage),
    isLaterStage: stages.indexOf(stage) > 0,
  }));
  const own = game.modes
    .filter((mode) => mode.own)
    .map((mode) => ({ stage: null, id: `${game.id} in ${mode.id}`, modes: [mode] }));
  return Promise.all(
    [...shared, ...own]
      .filter(({ modes }) => modes.length > 0)
      .map(async (each) => ({
        ...each,
        game,
        modes: each.modes.map(({ id }) => id),
        rules: await game.loadRules(each.stage, each.modes[0].id),
      })),
  );
}

/** Every set of rules that there is, with the modes that it plays: one for each stage, one for each mode that has its own, and one for the rest. */
const EVERY_PLAYABLE = (await Promise.all(GAMES.map(playablesOf))).flat();

/** Of a game with more stages than this, `npm test` takes the first and the last, and the long trials take all. */
const FEW_STAGES = 4;

const IS_LONG = import.meta.env.MODE === 'long';

export const PLAYABLES = EVERY_PLAYABLE.filter(({ game: { stages }, stage }) => {
  if (!stage || stages.ids.length <= FEW_STAGES || IS_LONG) return true;
  return [stages.ids[0], stages.ids.at(-1)].includes(stage.id);
});

/** A game's stages share their code, so on its later ones the slowest trials are among the long ones. */
export function hasSlowTrials({ stage, isLaterStage }) {
  return IS_LONG || !isLaterStage || stage.isPractice;
}
