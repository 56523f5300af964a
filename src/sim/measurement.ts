// One body's motion, tick by tick, and the quantities that follow from it.
import type { History } from './history';
import { isSameTuning, type Tuning } from './knobs';
import type { Dated } from './notes';
import type { Placement } from './placement';
import { isLofted, levelOf, riseOf, speedOf } from './rise';
import type { Body } from './rules';
import { ignoreEvent, type Playable, type Run } from './run';
import { TICK_SECONDS } from './time';

export interface Sample {
  tick: number;
  body: Body;
  /** That of the tick which led here, or of the one after for a placed body. */
  tuning: Tuning;
  /** Set if gravity does not pull it. */
  isWeightless?: boolean;
  /** A hand put it here, or it has just been knocked. */
  mark?: 'placed' | 'bounce';
}

/** A knock is a change of velocity beyond gravity's: over this share of the speed, and this many ticks of falling. */
const KNOCK = { share: 0.12, ticksOfFall: 3 };

export function isWeightless({ labKit, placedState }: Run, { id, kind }: Body): boolean {
  return !labKit.movable[kind]?.falls?.(placedState, id);
}

export function gravityOn(sample: Omit<Sample, 'tick' | 'body'>): number {
  return sample.isWeightless ? 0 : (sample.tuning.gravity ?? 0);
}

/** Energies are for a unit of mass, and leave spin out. */
export function quantitiesOf(
  sample: Sample,
  ground: number,
): Record<'speed' | 'height' | 'kinetic' | 'potential' | 'total', number> {
  const { body } = sample;
  const speed = speedOf(body);
  const height = levelOf(body) - ground;
  const kinetic = (speed * speed) / 2;
  const potential = gravityOn(sample) * height;
  return { speed, height, kinetic, potential, total: kinetic + potential };
}

function isKnock(before: Body, after: Body, gravity: number): boolean {
  const fall = gravity * TICK_SECONDS;
  const change = speedOf({
    ...after,
    vx: after.vx - before.vx,
    vy: after.vy - before.vy + (isLofted(after) ? 0 : fall),
    climb: isLofted(after) ? riseOf(after) - riseOf(before) + fall : 0,
  });
  const speed = Math.max(speedOf(before), speedOf(after));
  // The last term keeps out the tremor of a body at rest.
  return change > Math.max(KNOCK.share * speed, KNOCK.ticksOfFall * fall, after.radius / 10);
}

/** A placement sets no height, so that is found by taking back the tick of falling that followed it. */
function beforeFall(body: Body, gravity: number): Body {
  if (!body.climb) return body;
  const climb = body.climb + gravity * TICK_SECONDS;
  return { ...body, climb, height: levelOf(body) - ((climb + body.climb) / 2) * TICK_SECONDS };
}

/** Follows one body of a run. There is no sample for a tick without it. */
export class Track {
  readonly samples: Sample[] = [];
  private wasKnocked = false;

  constructor(readonly id: string) {}

  /** Call before the first tick and after each. `placement` is the one that this tick began with. */
  note(run: Run, placement?: Placement): void {
    const { samples } = this;
    const body = run.rules.bodies(run.state).find(({ id }) => id === this.id);
    if (!body) return;
    const known = samples.at(-1)?.tuning;
    const tuning = known && isSameTuning(known, run.tuning) ? known : { ...run.tuning };
    const tick = run.ticks;
    const movable = run.labKit.movable[body.kind];
    const forces = { tuning, isWeightless: isWeightless(run, body) };
    if (placement) {
      const { x, y, vx, vy } = placement;
      const placed = { ...beforeFall(body, gravityOn(forces)), x, y, vx, vy };
      this.notePlaced({ tick: tick - 1, body: placed, ...forces });
    }
    const before = samples.at(-1);
    const mayBounce = movable && !movable.isSteered && before?.tick === tick - 1;
    const isKnocked = Boolean(mayBounce && isKnock(before.body, body, gravityOn(forces)));
    // A push that lasts, such as a flipper's, is one bounce.
    samples.push({
      tick,
      body,
      ...forces,
      mark: isKnocked && !this.wasKnocked ? 'bounce' : undefined,
    });
    this.wasKnocked = isKnocked;
  }

  /** For a body that has been placed, and has yet to play a tick. */
  notePending(run: Run): void {
    const body = run.bodyWithId(this.id);
    this.notePlaced({
      tick: run.ticks,
      body,
      tuning: run.tuning,
      isWeightless: isWeightless(run, body),
    });
  }

  private notePlaced(sample: Sample): void {
    if (this.samples.at(-1)?.tick === sample.tick) this.samples.pop();
    this.samples.push({ ...sample, mark: 'placed' });
  }
}

/** A track that is played back from a history, as far as it is asked for. */
export class RecordedTrack extends Track {
  private readonly playback: Playable;

  /** With a `tuning`, it is what the same input would have done under that. */
  constructor(
    id: string,
    private readonly history: History,
    readonly start = history.start,
    tuning?: Tuning,
  ) {
    super(id);
    this.playback = history.playback(start, Infinity, tuning);
    this.note(this.run);
  }

  get run(): Run {
    return this.playback.run;
  }

  extendTo(tick: number): void {
    const { run, history } = this;
    const placements = new Map<number, Dated<Placement>>();
    for (const each of history.placements) if (each.id === this.id) placements.set(each.tick, each);
    while (run.ticks < Math.min(tick, history.end) && !run.isOver) {
      this.playback.tick(ignoreEvent);
      this.note(run, placements.get(run.ticks));
    }
  }
}
