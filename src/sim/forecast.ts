// Predicts a run with its present input held, by stepping the real rules on a copy of its state.
import { copyInto } from './data';
import type { Tuning } from './knobs';
import { clamp } from './math';
import { noteEvent, type Dated, type Notes } from './notes';
import type { Body, GameEvent } from './rules';
import { Run } from './run';
import { ticks } from './time';

export const FORECAST_TICKS = ticks(2);
/** Listing many bodies costs more than a tick, so a crowd is sampled less often. */
const BODIES_A_TICK = 5;
const STRIDE = { least: 2, most: 8 };

export interface Forecast extends Notes {
  /** The ticks that it runs from and to. It is cut short if the run ends. */
  start: number;
  end: number;
  /** One for each body, moving or not. */
  paths: Dated<{ body: Body }>[][];
}

export class Forecaster {
  private readonly copy: Run;

  constructor(readonly run: Run) {
    this.copy = new Run(run.rules, run.setup);
  }

  predict(tuning: Tuning): Forecast {
    const { run, copy } = this;
    const { rules } = run;
    copy.restore(run);
    copy.applyPlacements();
    copyInto(copy.tuning, tuning);
    const paths = new Map<string, Forecast['paths'][number]>();
    const notes: Notes = { landmarks: [], contacts: [] };
    const events: GameEvent[] = [];
    const collect = (event: GameEvent): void => void events.push(event);

    function sample(): void {
      for (const body of rules.bodies(copy.state)) {
        const path = paths.get(body.id);
        if (path) path.push({ tick: copy.ticks, body });
        else paths.set(body.id, [{ tick: copy.ticks, body }]);
      }
    }

    sample();
    const stride = clamp(Math.round(paths.size / BODIES_A_TICK), STRIDE.least, STRIDE.most);
    while (copy.ticks < run.ticks + FORECAST_TICKS && !copy.isOver) {
      copy.step(collect);
      // Paths turn their corners where something happens.
      if (copy.ticks % stride === 0 || events.length > 0) sample();
      if (events.length === 0) continue;
      for (const event of events.splice(0)) noteEvent(notes, copy, event);
    }
    return { start: run.ticks, end: copy.ticks, paths: [...paths.values()], ...notes };
  }
}
