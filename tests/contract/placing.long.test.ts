// However bodies are thrown about, the rules keep sound numbers, and a game that nobody plays still ends.
import { expect, test } from 'vitest';
import { defaultTuning } from '../../src/sim/knobs';
import { between, pick, seeded } from '../../src/sim/random';
import { Run } from '../../src/sim/run';
import { PLAYABLES } from './playables';

const SEEDS = 12;
const ENDING = PLAYABLES.filter(({ rules, stage }) => rules.lab?.movable && !stage?.isPractice);

function throwSomething(run, random) {
  const { movable } = run.labKit;
  const { width, height } = run.rules.field;
  const kind = pick(random, Object.keys(movable));
  const speed = pick(random, [0, 0.1, 0.7]) * movable[kind].topSpeed;
  const motion = {
    x: between(random, 0, width),
    y: between(random, 0, height),
    vx: between(random, -speed, speed),
    vy: between(random, -speed, speed),
  };
  const bodies = run.bodies.filter((body) => body.kind === kind);
  try {
    if (movable[kind].add && between(random, 0, 4) < 1) run.add(kind, motion);
    else if (bodies.length > 0) run.place(pick(random, bodies).id, motion);
  } catch (error) {
    expect(error.message).toMatch(/would be inside|already/);
  }
}

test.each(ENDING)('$id', ({ game, modes, rules }) => {
  const { width, height } = rules.field;
  const solo = modes.filter((id) => !game.modes.find((mode) => mode.id === id).twoPlayers);
  for (let seed = 1; seed <= SEEDS; seed++) {
    const random = seeded(seed);
    const mode = solo[seed % solo.length];
    const run = new Run(rules, { seed, mode, tuning: defaultTuning(rules.knobs) }, 'casual');
    for (let time = 0.25; time < 90 && !run.isOver; time += 0.25) {
      throwSomething(run, random);
      run.playUntil(time);
      // A bomb may be thrown above the sky.
      const strays = run.bodies
        .filter(({ kind }) => rules.lab.movable[kind])
        .filter(
          ({ x, y }) =>
            !(Math.abs(x - width / 2) < 0.6 * width && y > -0.1 * height && y < 2 * height),
        );
      expect(strays, `seed ${seed}`).toEqual([]);
    }
    // Spinney Dervish waits for a shot, so someone must go on playing it.
    if (game.id !== 'spinner') run.attachBot('idle');
    for (const action of rules.actions) run.input.held[action] = false;
    run.playUntil(1800);
    expect(run.isOver, `seed ${seed}`).toBe(true);
  }
});
