import type { Reel } from '../games/reel';
import { itemAt } from '../sim/data';
import { lerp } from '../sim/math';
import type { Run } from '../sim/run';
import { TICK_SECONDS, ticks } from '../sim/time';
import { gravityAt } from './gravity-tour';
import type { Machine } from './machines';
import { MENU_SOUNDS } from './menu-sounds';
import { rehearse, type Footage } from './rehearsal';
import type { Services } from './visit';

interface Act {
  machine: Machine;
  sweepsGravity: boolean;
}

const SCENE_SECONDS = 20;
/** The next scene is found this many times faster than real time. */
const REHEARSAL_PACE = 16;
/** Time slows to `rate`, from `reach` seconds of play before a highlight to as long after. */
const SLOW_MOTION = { rate: 0.25, reach: 0.45 };
const COUNTDOWN_SECONDS = 3;
const POINTER_SECONDS = 3;
/** Takes are framed for a window of at least this aspect. */
const FRAMED_ASPECT = 1.4;

/** The gravity scene comes midway, away from its game's own. */
function programmeOf(machines: readonly Machine[]): Act[] {
  const acts = machines.map((machine) => ({ machine, sweepsGravity: false }));
  const machine = machines.find(({ show }) => show.reel.gravityTake);
  return machine
    ? acts.toSpliced(Math.ceil(acts.length / 2), 0, { machine, sweepsGravity: true })
    : acts;
}

/** The endless tour. It saves nothing. */
export class Showcase {
  /** Seconds until the player takes over, once they have asked to. */
  countdown: number | null = null;
  private readonly acts: readonly Act[];
  private act: Act;
  private highlights: readonly number[] = [];
  private elapsed = 0;
  private pointerLeft = POINTER_SECONDS;
  private next: { act: Act; search: Generator<undefined, Footage>; footage: Footage | null };

  constructor(
    machines: readonly Machine[],
    private readonly services: Pick<Services, 'speaker' | 'onChange'>,
  ) {
    this.acts = programmeOf(machines);
    this.act = itemAt(this.acts, 0);
    this.next = this.prepare(this.act);
    this.search(Infinity);
    this.cutToNext();
  }

  get machine(): Machine {
    return this.act.machine;
  }

  get run(): Run {
    return this.machine.projector.run;
  }

  /** As a multiple of the Earth's, in the scene that sweeps it. */
  get gravity(): number | null {
    return this.act.sweepsGravity ? gravityAt(this.elapsed / SCENE_SECONDS) : null;
  }

  get caption(): string {
    return this.gravity === null
      ? this.shot.take.caption
      : 'Press T in any game, and bend its physics as you play.';
  }

  get showsPointer(): boolean {
    return this.pointerLeft > 0;
  }

  private get shot(): { take: Reel['takes'][number]; progress: number } {
    const { takes, gravityTake } = this.machine.show.reel;
    const share = this.elapsed / SCENE_SECONDS;
    const place = share * takes.length;
    const take = itemAt(takes, Math.floor(place) % takes.length);
    return {
      take,
      progress: gravityTake && this.act.sweepsGravity ? Math.min(1, share) : place % 1,
    };
  }

  noteActivity(): void {
    this.pointerLeft = POINTER_SECONDS;
  }

  requestHandOver(): void {
    if (this.countdown !== null || this.run.isOver) return;
    this.countdown = COUNTDOWN_SECONDS;
    this.services.speaker.play(MENU_SOUNDS.move);
    this.services.onChange();
  }

  advance(seconds: number): void {
    this.pointerLeft -= seconds;
    if (this.countdown !== null) return this.countDown(this.countdown, seconds);
    const { projector, show, rules } = this.machine;
    const { run, gravity } = this;
    this.elapsed += seconds;
    if (gravity !== null) run.tuning.gravity = gravity * (rules.knobs.gravity?.default ?? 0);
    projector.advance(seconds * this.pace());
    this.services.speaker.keepPlaying(show.music, show.tension?.(run.state, run.tuning));
    this.search(ticks(seconds * REHEARSAL_PACE));
    // A scene plays on for as long as the next is not ready.
    if (this.elapsed >= SCENE_SECONDS || projector.cabinet.secondsOver > 1) this.cutToNext();
  }

  draw(): void {
    const { projector, crane, show, stage, view } = this.machine;
    const { take, progress } = this.shot;
    projector.update(0);
    // The countdown shows the player's own view.
    if (this.countdown === null) {
      const filmed = (this.act.sweepsGravity && show.reel.gravityTake) || take;
      crane.film(
        filmed,
        progress,
        show.reel.focus(this.run.state),
        this.elapsed,
        stage.aspect,
        FRAMED_ASPECT / stage.aspect,
      );
    }
    stage.draw(view);
  }

  private countDown(left: number, seconds: number): void {
    this.countdown = Math.max(0, left - seconds);
    if (Math.ceil(this.countdown) < Math.ceil(left)) this.services.speaker.play(MENU_SOUNDS.move);
  }

  private pace(): number {
    const nearest = Math.min(...this.highlights.map((tick) => Math.abs(tick - this.run.ticks)));
    const distance = Math.min(1, (nearest * TICK_SECONDS) / SLOW_MOTION.reach);
    return lerp(SLOW_MOTION.rate, 1, distance ** 4);
  }

  private prepare(act: Act): Showcase['next'] {
    return { act, search: rehearse(act.machine, SCENE_SECONDS), footage: null };
  }

  private search(steps: number): void {
    const { next } = this;
    for (let step = 0; step < steps && !next.footage; step++)
      next.footage = next.search.next().value ?? null;
  }

  private cutToNext(): void {
    const { act, footage } = this.next;
    if (!footage) return;
    const { projector, show } = act.machine;
    // Shaders hold the clock in single precision, so it must not run on all day.
    projector.time = 0;
    projector.load(footage.run);
    projector.onEvent = (event) => this.services.speaker.play(show.sound(event));
    // The sweep takes the run off the path that the scout saw.
    this.highlights = act.sweepsGravity ? [] : footage.highlights;
    this.act = act;
    this.elapsed = 0;
    this.next = this.prepare(itemAt(this.acts, (this.acts.indexOf(act) + 1) % this.acts.length));
    this.services.onChange();
  }
}
