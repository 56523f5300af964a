import { Forecaster, type Forecast } from '../sim/forecast';
import { defaultTuning, isTuned, type Tuning } from '../sim/knobs';
import type { Run } from '../sim/run';

/** In play, a forecast this many ticks old will do for one more frame. */
const OLDEST = 8;

interface Kept {
  /** The input, the placements and the tuning that it assumed. */
  premises: string;
  forecast: Forecast;
}

/** Keeps the forecasts for a run's own tuning and for the default up to date, at the least cost. */
export class ForecastCache {
  /** Counts the forecasts made. */
  version = 0;
  private forecaster: Forecaster | null = null;
  private kept: { tuned?: Kept; usual?: Kept } = {};

  get tuned(): Forecast | null {
    return this.kept.tuned?.forecast ?? null;
  }

  /** Null while the run has the default tuning. */
  get usual(): Forecast | null {
    return this.kept.usual?.forecast ?? null;
  }

  /** They stay on show, but the next update makes them afresh. */
  expire(): void {
    for (const kept of Object.values(this.kept)) if (kept) kept.premises = '';
  }

  forget(): void {
    this.kept = {};
  }

  /** While the run is moving, the two forecasts take turns, so that a frame pays for one. */
  update(run: Run, isStill: boolean): void {
    if (this.forecaster?.run !== run) {
      this.forecaster = new Forecaster(run);
      this.forget();
    }
    const { forecaster, kept } = this;
    const { knobs } = run.rules;
    const isUsualsTurn = (this.usual?.start ?? Infinity) < (this.tuned?.start ?? 0);
    const renewed = (old: Kept | undefined, tuning: Tuning, isDue: boolean): Kept => {
      const premises = JSON.stringify([run.inputs, run.placements, tuning]);
      const age = run.ticks - (old?.forecast.start ?? 0);
      const isGood = old?.premises === premises && age >= 0 && age <= (isDue ? 0 : OLDEST);
      if (isGood) return old;
      this.version++;
      return { premises, forecast: forecaster.predict(tuning) };
    };
    kept.tuned = renewed(kept.tuned, run.tuning, isStill || !isUsualsTurn);
    kept.usual = isTuned(knobs, run.tuning)
      ? renewed(kept.usual, defaultTuning(knobs), isStill || isUsualsTurn)
      : undefined;
  }
}
