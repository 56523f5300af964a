// A bot's run is unranked. To reach ranked results, its last state is stored as a ranked run, to be continued.
import { rulesVersionOf } from '../../src/games/contract/game';
import { checkStage } from '../../src/games/catalogue';
import { hash } from '../../src/sim/data';
import { defaultTuning } from '../../src/sim/knobs';
import { Run } from '../../src/sim/run';

/** The expert would never lose some games. */
const EXPERT_SECONDS = 120;

function playOut(run) {
  run.playUntil(EXPERT_SECONDS);
  run.attachBot('casual');
  run.playUntil(3600);
}

/** On the mode's first stage, as storage holds it. `play` is given a run that the expert has. */
export async function endedRun(game, mode = game.modes[0].id, play = playOut) {
  const [seed, stage] = [1, checkStage(game, mode)];
  const rules = await game.loadRules(stage, mode);
  const run = new Run(rules, { seed, mode, tuning: defaultTuning(rules.knobs) }, 'expert');
  play(run);
  const { ticks, state, seconds } = run;
  const { score, against } = rules.summary(state);
  return {
    version: 1,
    id: `${game.id}-${mode}`,
    holder: 'test',
    date: new Date().toISOString(),
    game: game.id,
    isRanked: true,
    earnings: {
      mode,
      ...(stage && { stage }),
      loadout: [],
      score,
      against,
      seconds,
      outcome: null,
      tallies: {},
    },
    checkpoint: {
      rulesVersion: rulesVersionOf(game, mode),
      link: `#/${game.id}?mode=${mode}`,
      challenge: null,
      seed,
      ticks,
      state,
      hash: hash(state),
      unranked: null,
      isAided: false,
      firstTuning: null,
      hasMixedTerms: false,
    },
  };
}

/** Makes a run of the expert's wait in the page's storage: at its end, or as soon as its state `isDue`. */
export async function storeRun(page, game, mode, isDue = () => false) {
  const play = (run) => {
    while (!run.isOver && !isDue(run.state)) run.tick();
  };
  await page.evaluate(
    (run) => (localStorage[`afterglow-arcade-run-${run.id}`] = JSON.stringify(run)),
    await endedRun(game, mode, play),
  );
}
