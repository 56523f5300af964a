import { readPreferences } from '../save/preferences';
import type { History } from '../sim/history';
import type { Tuning } from '../sim/knobs';
import { clamp } from '../sim/math';
import type { Run } from '../sim/run';
import type { SkillName } from '../sim/skills';
import { TICK_SECONDS, ticks } from '../sim/time';
import type { Aid } from '../session/ranking';
import type { Services, GameSession } from '../session/game-session';
import { ForecastCache } from './forecast-cache';
import { Meters } from './meters';
import { Replay } from '../session/replay';
import { PresetStore } from './preset-store';
import { Trials } from './trials';

export const SPEEDS = { min: 0.1, max: 2, step: 0.05 } as const;
/** How long the paths stay up after a slider has moved in play. */
const GLIMPSE_SECONDS = 1.5;
/** After a change to a paused run the picture's clock goes on for this long, for what eases into place. */
const SETTLING_SECONDS = 0.7;
/** Short enough that the event is within the prediction. */
const RUN_UP = ticks(1.5);
const SAMPLE_SHAKE = 0.012;

/** A session's power over its runs: their time, their future and who plays. Settings last from run to run. */
export class Lab {
  speed: number;
  isPredicting = false;
  isBotInvited = false;
  readonly overlays = { colliders: false, velocities: false, contacts: false, instruments: true };
  readonly forecasts = new ForecastCache();
  readonly meters = new Meters();
  readonly presets: PresetStore;
  /** Null on the title screen. */
  history: History | null = null;
  replay: Replay | null = null;
  trials: Trials | null = null;
  /** Whether a knob has been turned since the last tick. */
  private isRetuned = false;
  private glimpseLeft = 0;
  private settlingLeft = 0;

  constructor(
    private readonly session: GameSession,
    private readonly services: Pick<Services, 'save' | 'onChange'>,
  ) {
    this.speed = readPreferences(services.save.preferences).speed;
    this.presets = new PresetStore(session, services.save);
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
    return this.replay?.run ?? this.session.run;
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
    const { session } = this;
    this.isBotInvited = isInvited;
    if (session.screen === 'title') return isInvited ? session.start() : this.services.onChange();
    if (this.bot) session.run.attachBot(this.bot);
    else session.run.detachBot();
    session.settleInput();
    this.applySettings();
  }

  /** Call before a person's press is passed on. It takes the game back from an invited bot. */
  yieldToPlayer(): void {
    if (this.isBotInvited && this.session.screen !== 'over') this.inviteBot(false);
  }

  noteTuning(): void {
    this.isRetuned = true;
    this.settlingLeft = SETTLING_SECONDS;
  }

  /** Turns knobs from the panel, which also shows the paths for a while, or until a pause is over. */
  turn(changes: Tuning): void {
    for (const [knob, value] of Object.entries(changes)) {
      // Any real change unranks the run, so the glimpse costs nothing more.
      if (this.session.options.tuning[knob] !== value) this.glimpseLeft = GLIMPSE_SECONDS;
      this.session.tune(knob, value);
    }
  }

  /** The same, for a change that is complete, and so belongs in the address. */
  apply(changes: Tuning): void {
    this.turn(changes);
    this.session.publishTuning();
    this.services.onChange();
  }

  /** Lets the player see what the shake is set to. */
  showShake(): void {
    const { view, presenter } = this.session.loaded;
    view.rig.shake(SAMPLE_SHAKE, presenter.time);
    this.settlingLeft = SETTLING_SECONDS;
  }

  /**
   * Pauses at the nearest tick on record. The future stays until play goes on, and the sliders stay
   * where they are, so that one tuning can be tried from any moment.
   */
  scrubTo(tick: number): void {
    const { session, history } = this;
    if (!history) return;
    const { run } = history;
    this.cutTo(history, clamp(tick, history.start, history.end));
    if (!run.isOver) Object.assign(run.tuning, session.options.tuning);
    session.show(run.isOver ? 'over' : 'paused');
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
    const { session, history } = this;
    if (!history) return;
    this.cutTo(history, tick);
    Object.assign(session.options.tuning, history.run.tuning);
    if (history.run.isOver) return session.show('over');
    session.ranking.rewind();
    session.settleInput();
    session.show(session.screen === 'paused' ? 'paused' : 'playing');
  }

  /** Call before a paused run moves again. */
  prepareToPlay(): void {
    this.session.settleInput();
    if (this.history?.isRewound) this.session.ranking.rewind();
  }

  /** Pauses, and goes on by one tick: along the recording, unless a key or a knob would change it. */
  step(): void {
    const { session } = this;
    session.pause();
    if (session.screen !== 'paused') return;
    session.settleInput();
    const { inputs, skill } = session.run;
    const isKeyHeld = !skill && inputs.some(({ held }) => Object.values(held).includes(true));
    if (this.history?.isRewound && !isKeyHeld && !this.isRetuned) return this.scrubBy(1);
    this.prepareToPlay();
    session.ranking.unrank('stepped');
    this.play(TICK_SECONDS, Infinity, 1);
    this.services.onChange();
  }

  startReplay(): void {
    if (this.session.screen !== 'over' || !this.history) return;
    this.replay = new Replay(this.history, this.session.loaded.presenter);
    this.services.onChange();
  }

  endReplay(): void {
    if (!this.replay) return;
    this.replay = null;
    this.session.loaded.presenter.interpose(null);
    this.services.onChange();
  }

  startTrials(): void {
    const { loaded, options, soloMode } = this.session;
    const demo = { mode: soloMode, tuning: { ...options.tuning }, loadout: options.loadout };
    this.trials?.cancel();
    this.trials = new Trials({ game: loaded.game.id, ...demo }, () => this.services.onChange());
    this.services.onChange();
  }

  /** `endsAt` is as in `Cabinet.advance`. */
  advance(seconds: number, endsAt: number): void {
    const { screen, loaded } = this.session;
    if (this.replay) {
      this.replay.advance(seconds * this.speed);
      if (this.replay.isOver) this.endReplay();
    } else if (screen === 'paused') {
      loaded.presenter.time += clamp(this.settlingLeft, 0, seconds);
    } else {
      this.play(seconds, endsAt, screen === 'playing' ? this.speed : 1);
    }
    this.settlingLeft -= seconds;
  }

  private cutTo(history: History, tick: number): void {
    history.seek(tick);
    this.replay = null;
    this.forecasts.forget();
    this.settlingLeft = SETTLING_SECONDS;
    this.session.loaded.presenter.cut();
  }

  private play(seconds: number, endsAt: number, speed: number): void {
    const { session } = this;
    const { run } = session;
    const [ticksBefore, startedAt] = [run.ticks, performance.now()];
    session.loaded.presenter.advance(seconds, endsAt, speed);
    this.meters.noteTicks(run.ticks - ticksBefore, performance.now() - startedAt);
    if (run.ticks > ticksBefore) this.isRetuned = false;
    if (session.screen !== 'over') this.glimpseLeft -= seconds;
    if (run.isOver && (session.screen === 'playing' || session.screen === 'paused'))
      session.finish();
  }

  private applySettings(): void {
    if (this.aid) this.session.ranking.unrank(this.aid);
    this.services.onChange();
  }
}
