import type { History } from '../../sim/history';
import type { Tuning } from '../../sim/knobs';
import { clamp } from '../../sim/math';
import type { SkillName } from '../../sim/skills';
import { TICK_SECONDS } from '../../sim/time';
import type { Visit } from '../visit';
import { Foresight } from './foresight';
import { Meters } from './meters';
import { Replay } from './replay';
import { Trials } from './trials';

export const SPEEDS = { min: 0.1, max: 2, step: 0.05 } as const;
/** How long the paths stay up after a slider has moved in play. */
const GLIMPSE_SECONDS = 1.5;
/** After a change to a paused run the picture's clock goes on for this long, for what eases into place. */
const SETTLING_SECONDS = 0.7;
const SAMPLE_SHAKE = 0.012;

/** A visit's power over its runs: their time, their future and who plays. Settings last from run to run. */
export class Lab {
  speed = 1;
  isPredicting = false;
  isBotInvited = false;
  readonly overlays = { colliders: false, velocities: false, contacts: false, instruments: true };
  readonly foresight = new Foresight();
  readonly meters = new Meters();
  /** Null on the title screen. */
  history: History | null = null;
  replay: Replay | null = null;
  trials: Trials | null = null;
  /** Knobs that have been turned since the last tick. They are not history yet, so a seek keeps them. */
  private unplayed: Tuning = {};
  private glimpseLeft = 0;
  private settlingLeft = 0;

  constructor(
    private readonly visit: Visit,
    private readonly onChange: () => void,
  ) {}

  /** What in the settings makes a run unranked. */
  get unranked(): 'bot' | 'slowed' | 'prediction' | null {
    if (this.isBotInvited) return 'bot';
    if (this.speed < 1) return 'slowed';
    return this.isPredicting ? 'prediction' : null;
  }

  get bot(): SkillName | undefined {
    return this.isBotInvited ? 'expert' : undefined;
  }

  get showsPaths(): boolean {
    return this.isPredicting || this.glimpseLeft > 0;
  }

  /** Call with each new run, or with null for the title's demonstration. */
  follow<Past extends History | null>(history: Past): Past {
    this.history = history;
    this.unplayed = {};
    this.glimpseLeft = 0;
    return history;
  }

  dropAids(): void {
    this.speed = Math.max(1, this.speed);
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
    if (visit.screen === 'title') return isInvited ? visit.start() : this.onChange();
    if (this.bot) visit.run.hireBot(this.bot);
    else visit.run.dismissBot();
    visit.settleInput();
    this.applySettings();
  }

  /** Call before a person's press is passed on. It takes the game back from an invited bot. */
  yieldToPlayer(): void {
    if (this.isBotInvited && this.visit.screen === 'playing') this.inviteBot(false);
  }

  noteTuning(knob: string, value: number): void {
    this.unplayed[knob] = value;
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

  /** Lets the player see what the shake is set to. */
  showShake(): void {
    const { view, projector } = this.visit.machine;
    view.rig.shake(SAMPLE_SHAKE, projector.time);
    this.settlingLeft = SETTLING_SECONDS;
  }

  /** Pauses at the nearest tick on record. The future stays until play goes on. */
  scrubTo(tick: number): void {
    const { visit, history } = this;
    if (!history) return;
    const { run } = history;
    this.endReplay();
    history.seek(clamp(tick, history.start, history.end));
    Object.assign(visit.choice.tuning, Object.assign(run.tuning, this.unplayed));
    this.foresight.forget();
    this.settlingLeft = SETTLING_SECONDS;
    visit.machine.projector.cut();
    visit.show(run.isOver ? 'over' : 'paused');
  }

  scrubBy(ticks: number): void {
    this.scrubTo(this.visit.run.ticks + ticks);
  }

  /** Pauses, and plays one tick. */
  step(): void {
    const { visit } = this;
    visit.pause();
    if (visit.screen !== 'paused') return;
    visit.playOn();
    visit.unrank('stepped');
    this.play(TICK_SECONDS, Infinity, 1);
    this.onChange();
  }

  startReplay(): void {
    if (this.visit.screen !== 'over' || !this.history) return;
    this.replay = new Replay(this.history, this.visit.machine.projector);
    this.onChange();
  }

  endReplay(): void {
    if (!this.replay) return;
    this.replay = null;
    this.visit.machine.projector.interpose(null);
    this.onChange();
  }

  startTrials(): void {
    const { machine, choice, soloMode } = this.visit;
    const programme = { mode: soloMode, tuning: { ...choice.tuning }, loadout: choice.loadout };
    this.trials?.cancel();
    this.trials = new Trials({ game: machine.game.id, ...programme }, this.onChange);
    this.onChange();
  }

  /** `endsAt` is as in `Cabinet.advance`. */
  advance(seconds: number, endsAt: number): void {
    const { screen, machine } = this.visit;
    if (this.replay) {
      this.replay.advance(seconds);
      if (this.replay.isOver) this.endReplay();
    } else if (screen === 'paused') {
      machine.projector.time += clamp(this.settlingLeft, 0, seconds);
    } else {
      this.play(seconds, endsAt, screen === 'playing' ? this.speed : 1);
    }
    this.settlingLeft -= seconds;
  }

  private play(seconds: number, endsAt: number, speed: number): void {
    const { visit } = this;
    const { run } = visit;
    const [ticksBefore, startedAt] = [run.ticks, performance.now()];
    visit.machine.projector.advance(seconds, endsAt, speed);
    this.meters.noteTicks(run.ticks - ticksBefore, performance.now() - startedAt);
    if (run.ticks > ticksBefore) this.unplayed = {};
    if (visit.screen !== 'over') this.glimpseLeft -= seconds;
    if (run.isOver && (visit.screen === 'playing' || visit.screen === 'paused')) visit.finish();
  }

  private applySettings(): void {
    if (this.unranked) this.visit.unrank(this.unranked);
    this.onChange();
  }
}
