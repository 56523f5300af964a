import { signal } from '@preact/signals';
import type { GameSession } from '../session/game-session';
import type { Body } from '../sim/rules';
import { ticks } from '../sim/time';
import { BodyChoice } from './body-choice';
import { ThrowLog } from './throw-log';
import { TrackWindow } from './track-window';

/** In play, the graph and the readings move on once in this many ticks. */
const STRIDE = 8;

/** The chosen body, and what the lab has measured of it. It changes nothing in the run. */
export class BodyProbe {
  readonly choice = new BodyChoice();
  readonly window = new TrackWindow();
  readonly log = new ThrowLog();
  /** In seconds: the graph's width, and the time between the strobe's flashes. */
  readonly span = signal(5);
  readonly strobeInterval = signal(0.1);
  /** Goes up when there is something new to show. */
  readonly version = signal(0);
  /** As of the last frame. */
  bodies: readonly Body[] = [];
  body: Body | undefined;
  private premises: readonly unknown[] = [];

  constructor(private readonly session: GameSession) {}

  /** Call in each frame. `forecast` changes whenever the prediction does, and is null while none is shown. */
  update(forecast: number | null): void {
    const { run, history, status, phase } = this.session;
    const isStill = phase !== 'playing';
    this.bodies = history ? run.bodies : [];
    this.body = this.choice.follow(run, this.bodies);
    const [id, span] = [this.choice.id.value, ticks(this.span.value)];
    const time = isStill ? run.ticks : Math.floor(run.ticks / STRIDE);
    const premises = history
      ? [
          history,
          status.value,
          run.placements,
          id,
          span,
          time,
          isStill && forecast,
          forecast === null,
        ]
      : [null];
    if (premises.every((each, index) => each === this.premises[index])) return;
    this.premises = premises;
    if (history && id !== null) {
      this.window.update({
        history,
        id,
        body: this.body,
        span,
        showsForecast: forecast !== null,
        isStill,
      });
      this.log.update(history);
    }
    this.version.value++;
  }
}
