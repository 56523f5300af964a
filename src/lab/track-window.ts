// The stretch of a body's history that the graph and the strobe show. It begins at the latest grab and
// then turns in pages, because axes that stand still are easier to read than ones that scroll.
import { FORECAST_TICKS } from '../sim/forecast';
import type { History } from '../sim/history';
import { defaultTuning, isSameTuning, isTuned } from '../sim/knobs';
import { RecordedTrack, Track, type Sample } from '../sim/measurement';
import { speedOf } from '../sim/rise';
import type { Body } from '../sim/rules';
import { Run } from '../sim/run';

/** As shares of the window: how far the present gets before a page turns, and how far it turns. */
const PAGE = { fullAt: 0.9, fullAtWithForecast: 0.6, turn: 0.4 };

export interface WindowRequest {
  history: History;
  id: string;
  /** Undefined while the run has no such body. */
  body: Body | undefined;
  /** In ticks. */
  span: number;
  showsForecast: boolean;
  isStill: boolean;
}

export class TrackWindow {
  start = 0;
  /** The tick of the grab that it counts from, if there is one. */
  grabbedAt: number | null = null;
  /** As recorded. */
  samples: readonly Sample[] = [];
  /** What the same input does from `start` under the default tuning. Empty if the run has that. */
  usual: readonly Sample[] = [];
  private history: History | null = null;
  private subject = '';
  /** The latest tick at which the body moved, so that its graph stays up once it has stopped or gone. */
  private liveTick = 0;
  private tracks: { key: string; own: RecordedTrack; usual?: RecordedTrack } | null = null;
  private usualAhead: { key: string; samples: readonly Sample[] } | null = null;

  update(request: WindowRequest): void {
    const { history, id, span, showsForecast, isStill } = request;
    const { run } = history;
    const start = (this.start = this.startFor(request));
    const key = `${id} ${start} ${span} ${history.revision}`;
    if (this.tracks?.key !== key) this.tracks = { key, own: new RecordedTrack(id, history, start) };
    const { tracks } = this;
    const isHeld = run.placements.some((each) => each.id === id);
    if (!isHeld) tracks.own.extendTo(start + span);
    this.samples = isHeld ? [] : tracks.own.samples;

    const usual = defaultTuning(run.rules.knobs);
    const hasOtherTuning =
      (showsForecast && isTuned(run.rules.knobs, run.tuning)) ||
      [...new Set(this.samples.map(({ tuning }) => tuning))].some(
        (each) => !isSameTuning(each, usual),
      );
    this.usual = [];
    if (!hasOtherTuning) return;
    const until = Math.min(run.ticks, start + span);
    if (!tracks.usual || tracks.usual.run.ticks > until)
      tracks.usual = new RecordedTrack(id, history, start, usual);
    tracks.usual.extendTo(until);
    const ahead =
      showsForecast && isStill && until === run.ticks ? this.predict(tracks.usual, run, key) : [];
    this.usual = [...(isHeld ? [] : tracks.usual.samples), ...ahead];
  }

  private startFor({ history, id, body, span, showsForecast }: WindowRequest): number {
    const { ticks: now, placements } = history.run;
    const grab = history.placements.findLast((each) => each.id === id && each.tick <= now);
    const isHeld = placements.some((each) => each.id === id);
    const origin = isHeld ? now : grab ? grab.tick - 1 : history.start;
    this.grabbedAt = isHeld || grab ? origin : null;
    const subject = `${id} ${this.grabbedAt}`;
    if (history !== this.history) this.tracks = null;
    if (history !== this.history || subject !== this.subject) this.liveTick = grab ? origin : now;
    [this.history, this.subject] = [history, subject];
    const isMoving = body && speedOf(body) >= body.radius / 2;
    this.liveTick = isMoving || body?.angle !== undefined ? now : Math.min(this.liveTick, now);

    const room = span * (showsForecast ? PAGE.fullAtWithForecast : PAGE.fullAt);
    const turn = Math.round(span * PAGE.turn);
    const pages = Math.max(0, Math.ceil((this.liveTick - origin - room) / turn));
    return origin + pages * turn;
  }

  /** The default's track goes on from where it has got to, with the run's present input. */
  private predict(from: RecordedTrack, run: Run, trackKey: string): readonly Sample[] {
    const key = JSON.stringify([trackKey, run.ticks, run.inputs, run.placements]);
    if (this.usualAhead?.key === key) return this.usualAhead.samples;
    const copy = new Run(run.rules, run.setup);
    const { ticks, inputs, placements } = run;
    copy.restore({
      ticks,
      inputs,
      placements,
      state: from.run.state,
      tuning: defaultTuning(run.rules.knobs),
    });
    copy.applyPlacements();
    const track = new Track(from.id);
    for (; copy.ticks <= ticks + FORECAST_TICKS && !copy.isOver; copy.step()) track.note(copy);
    this.usualAhead = { key, samples: track.samples };
    return track.samples;
  }
}
