import { readPreferences } from '../save/preferences';
import type { History } from '../sim/history';
import type { Tuning } from '../sim/knobs';
import { clamp } from '../sim/math';
import type { Run } from '../sim/run';
import type { SkillName } from '../sim/skills';
import { TICK_SECONDS, ticks } from '../sim/time';
import type { Aid } from '../session/ranking';
import type { Services, Visit } from '../session/game-session';
import { Foresight } from './forecast-cache';
import { Meters } from './meters';
import { Replay } from '../session/replay';
import { Shelf } from './preset-store';
import { Trials } from './trials';

export const SPEEDS = { min: 0.1, max: 2, step: 0.05 } as const;
/** How long the paths stay up after a slider has moved in play. */
const GLIMPSE_SECONDS = 1.5;
/** After a change to a paused run the picture's clock goes on for this long, for what eases into place. */
const SETTLING_SECONDS = 0.7;
/** Short enough that the event is within the prediction. */
const RUN_UP = ticks(1.5);
const SAMPLE_SHAKE = 0.012;

/** A visit's power over its runs: their time, their future and who plays. Settings last from run to run. */
export class Lab {
  speed: number;
  isPredicting = false;
  isBotInvited = false;
  readonly overlays = { colliders: false, velocities: false, contacts: false, instruments: true };
  readonly foresight = new Foresight();
  readonly meters = new Meters();
  readonly shelf: Shelf;
  /** Null on the title screen. */
  history: History | null = null;
  replay: Replay | null = null;
  trials: Trials | null = null;
  /** Whether a knob has been turned since the last tick. */
  private isRetuned = false;
  private glimpseLeft = 0;
  private settlingLeft = 0;

  constructor(
    private readonly visit: Visit,
    private readonly services: Pick<Services, 'save' | 'onChange'>,
  ) {
    this.speed = readPreferences(services.save.preferences).speed;
    this.shelf = new Shelf(visit, services.save);
  }

  /** What in the settings makes a run unranked. */
  get aid(): Aid | null {
    if (this.isBotInvited) return 'bot';
    if (this.speed < 1) return 'slowed';
    return this.isPredicting ? 'prediction' : null;
  }

  get bot(): SkillName | undefined {
    return this.isBotInvited ? 'expert' : undefined;
  }

  /** The run in the picture. */
  get shownRun(): Run {
    return this.replay?.run ?? this.visit.run;
  }

  get showsPaths(): boolean {
    return this.isPredicting || this.glimpseLeft > 0;
  }

  /** Call with each new run, or with null for the title's demonstration. */
  follow<Past extends History | null>(history: Past): Past {
    this.history = history;
    this.isRetuned = false;
    this.glimpseLeft = 0;
    return history;
  }

  dropAids(): void {
    this.speed = 1;
    this.isPredicting = this.isBotInvited = false;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.applySettings();
  }

  setPredicting(isPredicting: boolean): void {
    this.isPredicting = isPredicting;
    this.glimpseLeft = 0;
    this.applySettings();
  }

  inviteBot(isInvited: boolean): void {
    const { visit } = this;
    this.isBotInvited = isInvited;
    if (visit.screen === 'title') return isInvited ? visit.start() : this.services.onChange();
    if (this.bot) visit.run.hireBot(this.bot);
    else visit.run.dismissBot();
    visit.settleInput();
    this.applySettings();
  }

  /** Call before a person's press is passed on. It takes the game back from an invited bot. */
  yieldToPlayer(): void {
    if (this.isBotInvited && this.visit.screen !== 'over') this.inviteBot(false);
  }

  noteTuning(): void {
    this.isRetuned = true;
    this.settlingLeft = SETTLING_SECONDS;
  }

  /** Turns knobs from the panel, which also shows the paths for a while, or until a pause is over. */
  turn(changes: Tuning): void {
    for (const [knob, value] of Object.entries(changes)) {
      // Any real change unranks the run, so the glimpse costs nothing more.
      if (this.visit.choice.tuning[knob] !== value) this.glimpseLeft = GLIMPSE_SECONDS;
      this.visit.tune(knob, value);
    }
  }

  /** The same, for a change that is complete, and so belongs in the address. */
  apply(changes: Tuning): void {
    this.turn(changes);
    this.visit.publishTuning();
    this.services.onChange();
  }

  /** Lets the player see what the shake is set to. */
  showShake(): void {
    const { view, projector } = this.visit.machine;
    view.rig.shake(SAMPLE_SHAKE, projector.time);
    this.settlingLeft = SETTLING_SECONDS;
  }

  /**
   * Pauses at the nearest tick on record. The future stays until play goes on, and the sliders stay
   * where they are, so that one tuning can be tried from any moment.
   */
  scrubTo(tick: number): void {
    const { visit, history } = this;
    if (!history) return;
    const { run } = history;
    this.cutTo(history, clamp(tick, history.start, history.end));
    if (!run.isOver) Object.assign(run.tuning, visit.choice.tuning);
    visit.show(run.isOver ? 'over' : 'paused');
  }

  /** To where there is still time to do something about an event. */
  scrubToBefore(tick: number): void {
    this.scrubTo(tick - RUN_UP);
  }

  scrubBy(count: number): void {
    this.scrubTo(this.shownRun.ticks + count);
  }

  /** For a program, which gets that tick's tuning too. Play goes on from there, unless it was paused. */
  seek(tick: number): void {
    const { visit, history } = this;
    if (!history) return;
    this.cutTo(history, tick);
    Object.assign(visit.choice.tuning, history.run.tuning);
    if (history.run.isOver) return visit.show('over');
    visit.standing.rewind();
    visit.settleInput();
    visit.show(visit.screen === 'paused' ? 'paused' : 'playing');
  }

  /** Call before a paused run moves again. */
  prepareToPlay(): void {
    this.visit.settleInput();
    if (this.history?.isRewound) this.visit.standing.rewind();
  }

  /** Pauses, and goes on by one tick: along the recording, unless a key or a knob would change it. */
  step(): void {
    const { visit } = this;
    visit.pause();
    if (visit.screen !== 'paused') return;
    visit.settleInput();
    const { inputs, skill } = visit.run;
    const isKeyHeld = !skill && inputs.some(({ held }) => Object.values(held).includes(true));
    if (this.history?.isRewound && !isKeyHeld && !this.isRetuned) return this.scrubBy(1);
    this.prepareToPlay();
    visit.standing.unrank('stepped');
    this.play(TICK_SECONDS, Infinity, 1);
    this.services.onChange();
  }

  startReplay(): void {
    if (this.visit.screen !== 'over' || !this.history) return;
    this.replay = new Replay(this.history, this.visit.machine.projector);
    this.services.onChange();
  }

  endReplay(): void {
    if (!this.replay) return;
    this.replay = null;
    this.visit.machine.projector.interpose(null);
    this.services.onChange();
  }

  startTrials(): void {
    const { machine, choice, soloMode } = this.visit;
    const programme = { mode: soloMode, tuning: { ...choice.tuning }, loadout: choice.loadout };
    this.trials?.cancel();
    this.trials = new Trials({ game: machine.game.id, ...programme }, () =>
      this.services.onChange(),
    );
    this.services.onChange();
  }

  /** `endsAt` is as in `Cabinet.advance`. */
  advance(seconds: number, endsAt: number): void {
    const { screen, machine } = this.visit;
    if (this.replay) {
      this.replay.advance(seconds * this.speed);
      if (this.replay.isOver) this.endReplay();
    } else if (screen === 'paused') {
      machine.projector.time += clamp(this.settlingLeft, 0, seconds);
    } else {
      this.play(seconds, endsAt, screen === 'playing' ? this.speed : 1);
    }
    this.settlingLeft -= seconds;
  }

  private cutTo(history: History, tick: number): void {
    history.seek(tick);
    this.replay = null;
    this.foresight.forget();
    this.settlingLeft = SETTLING_SECONDS;
    this.visit.machine.projector.cut();
  }

  private play(seconds: number, endsAt: number, speed: number): void {
    const { visit } = this;
    const { run } = visit;
    const [ticksBefore, startedAt] = [run.ticks, performance.now()];
    visit.machine.projector.advance(seconds, endsAt, speed);
    this.meters.noteTicks(run.ticks - ticksBefore, performance.now() - startedAt);
    if (run.ticks > ticksBefore) this.isRetuned = false;
    if (visit.screen !== 'over') this.glimpseLeft -= seconds;
    if (run.isOver && (visit.screen === 'playing' || visit.screen === 'paused')) visit.finish();
  }

  private applySettings(): void {
    if (this.aid) this.visit.standing.unrank(this.aid);
    this.services.onChange();
  }
}
