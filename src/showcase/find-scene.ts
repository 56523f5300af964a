import type { ShowcaseScene } from '../games/contract/showcase';
import type { Work } from '../platform/pacing';
import { defaultTuning } from '../sim/knobs';
import type { GameEvent } from '../sim/rules';
import { Run } from '../sim/run';
import { ticks } from '../sim/time';
import type { LoadedGame } from '../session/game-loader';
import { randomSeed } from '../session/run-presenter';

/** A run that is ready to be shown, and the ticks at which its best moments will come. */
export interface FoundScene {
  run: Run;
  highlights: number[];
}

/** A game that never lasts a whole scene gets a shorter one. */
const MOST_TRIES = 50;
/** Few runs stay at their best for longer, so a long scene is scouted only this far. */
const MOST_SCOUTED_SECONDS = 30;
const MOST_HIGHLIGHTS = 2;
const HIGHLIGHT_GAP = ticks(5);
const FIRST_HIGHLIGHT = ticks(1.5);

/**
 * Finds a scene, one tick for each call of `next`. A scout plays to the thick of the action, leaves a
 * fork of itself there, and plays on through the scene, to make sure that it lasts and to note its
 * highlights. The rules are deterministic, so the fork will do just the same on screen.
 */
export function* findScene(
  { rules, showcase }: Pick<LoadedGame, 'rules' | 'showcase'>,
  scene: ShowcaseScene,
  seconds: number,
): Work<FoundScene> {
  for (let tries = 1; ; tries++) {
    const setup = { seed: randomSeed(), mode: showcase.mode, tuning: defaultTuning(rules.knobs) };
    const scout = new Run(rules, setup, 'expert');
    showcase.shortcut?.skipTo(scout.state);
    while (!scout.isOver && !showcase.isReady(scout.state)) yield void scout.tick();

    scene.prepare?.(scout, seconds);
    const run = scout.fork();
    const highlights: number[] = [];
    let earliest = run.ticks + FIRST_HIGHLIGHT;
    const note = ({ type }: GameEvent): void => {
      if (!scene.highlights.includes(type) || scout.ticks < earliest) return;
      highlights.push(scout.ticks);
      earliest = scout.ticks + HIGHLIGHT_GAP;
    };
    const isUsable = (): boolean => !scout.isOver && !showcase.shortcut?.hasPassed(scout.state);
    const end = run.ticks + ticks(Math.min(seconds, MOST_SCOUTED_SECONDS));
    while (isUsable() && scout.ticks < end) yield void scout.tick(note);
    if (isUsable() || tries === MOST_TRIES)
      return { run, highlights: highlights.slice(0, MOST_HIGHLIGHTS) };
  }
}
