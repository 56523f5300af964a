import { signal, type ReadonlySignal } from '@preact/signals';
import { MENU_SOUNDS } from '../audio/menu-sounds';
import type { Speaker } from '../audio/speaker';
import type { Mode } from '../games/contract/game';
import type { TimedInput } from '../input/timed-input';
import type { Save } from '../save/save';
import type { History } from '../sim/history';
import { emptyInput } from '../sim/input';
import type { Tuning } from '../sim/knobs';
import { Run } from '../sim/run';
import type { SkillName } from '../sim/skills';
import { Tape } from '../sim/tape';
import { Attempt } from './attempt';
import { CameraChoice } from './camera-choice';
import type { LoadedGame } from './game-loader';
import { LagMeter } from './lag-meter';
import type { RunOptions } from './links';
import { NextRun, type LinkEditor } from './next-run';
import {
  aidIn,
  NO_ASSISTS,
  Ranking,
  whyUnranked,
  type Assists,
  type UnrankedReason,
} from './ranking';
import { Replay } from './replay';
import { randomSeed } from './run-presenter';
import { SessionPicture } from './session-picture';

export type Phase = 'title' | 'playing' | 'paused' | 'over';

/** Names the input sources of `arcade.input`. */
const PROGRAM = 'program:';
const INVITED_BOT = 'expert';
const TAKEN = 'That run has been ended, or continued in another tab.';

export interface SessionServices {
  input: TimedInput;
  save: Save;
  speaker: Pick<Speaker, 'play' | 'keepPlaying' | 'keepHumming'>;
  /** The game speed in the settings. */
  speed: ReadonlySignal<number>;
  editLink: LinkEditor;
  tell(message: string): void;
  /** Called when a person starts or resumes a run. */
  onPlay(): void;
  /** While the picture is gone, a run must wait. */
  isContextLost(): boolean;
}

/** One game being played, run after run. It owns the run: its start, its speed, its history and its end. */
export class GameSession {
  readonly next: NextRun;
  readonly cameras: CameraChoice;
  readonly picture: SessionPicture;
  /** A new object after each change of phase and each jump in time. */
  readonly status = signal<{ phase: Phase }>({ phase: 'title' });
  readonly assists = signal(NO_ASSISTS);
  readonly replay = signal<Replay | null>(null);
  readonly hasLeft = signal(false);
  /** What all the ticks so far have cost. */
  readonly cost = { ticks: 0, milliseconds: 0 };
  hasHadRun = false;
  /** Whether a knob has been turned since the last tick. */
  isRetuned = false;
  private readonly current = signal<Attempt | null>(null);
  private readonly demoRanking = new Ranking();
  private readonly lag = new LagMeter();
  private readonly stopFollowingSpeed: () => void;

  constructor(
    readonly loaded: LoadedGame,
    options: RunOptions,
    private readonly services: SessionServices,
  ) {
    const { game, rules, stage } = loaded;
    this.next = new NextRun(game, rules, stage?.isPractice ?? false, options, services);
    this.cameras = new CameraChoice(loaded, services);
    this.picture = new SessionPicture(loaded, () => this.hasHadRun);
    this.stopFollowingSpeed = services.speed.subscribe((speed) => this.assist({ speed }));
    loaded.presenter.onEvent = (event) => {
      this.attempt?.note(event);
      if (this.phase !== 'title') services.speaker.play(loaded.presentation.sound(event));
    };
  }

  get phase(): Phase {
    return this.status.value.phase;
  }

  get isInProgress(): boolean {
    return this.phase === 'playing' || this.phase === 'paused';
  }

  /** On the title this is the bot's demo. */
  get run(): Run {
    return this.loaded.presenter.run;
  }

  /** Null on the title. */
  get attempt(): Attempt | null {
    return this.current.value;
  }

  get history(): History | null {
    return this.attempt?.history ?? null;
  }

  /** Whether a paused run is behind the end of its history. */
  get isRewound(): boolean {
    return this.phase === 'paused' && Boolean(this.history?.isRewound);
  }

  get ranking(): Ranking {
    return this.attempt?.ranking ?? this.demoRanking;
  }

  get unranked(): UnrankedReason | null {
    return this.ranking.unranked.value;
  }

  get nextUnranked(): UnrankedReason | null {
    return whyUnranked(this.next, this.assists.value);
  }

  /** Whether `startRanked` would make a difference. */
  get couldBeRanked(): boolean {
    return this.nextUnranked !== null && this.next.hasRecords;
  }

  get options(): RunOptions {
    return this.next.options;
  }

  get mode(): Mode {
    return this.next.mode;
  }

  get isTurned(): boolean {
    return this.picture.isTurned;
  }

  /** Has the bot play behind the title, as the next run would be set up. */
  demonstrate(): void {
    const { next } = this;
    this.current.value = null;
    this.loaded.presenter.demonstrate({
      mode: next.soloMode,
      // Later demo runs have the tuning of their own time.
      get tuning() {
        return next.options.tuning;
      },
      loadout: next.options.loadout,
    });
  }

  /** For a person. */
  start(
    bot: SkillName | undefined = this.assists.value.isBotInvited ? INVITED_BOT : undefined,
  ): void {
    this.startRun(bot);
    this.next.rememberSelection();
  }

  startForProgram(bot?: SkillName): void {
    Object.assign(this.startRun(bot), { isKept: false, isProgrammed: true });
  }

  /** Drops whatever would unrank the run, and starts it. */
  startRanked(): void {
    this.next.makeRanked();
    this.assists.value = NO_ASSISTS;
    this.start();
  }

  /** The player goes on with the run that is on the view, such as the showcase's. */
  takeOver(unranked: UnrankedReason = 'showcase', phase?: Phase, tape?: Tape): void {
    const { loaded, services } = this;
    const ranking = new Ranking({ unranked, hasMixedTerms: true });
    const attempt = new Attempt(loaded, services.save, this.run, ranking, null, tape);
    attempt.isKept = false;
    loaded.presenter.handOver(attempt.history, services.input);
    this.picture.titleShare = 0;
    this.begin(attempt, phase);
  }

  /** From the title, takes up a waiting run, paused. Returns whether it could. */
  continueRun(id: string): boolean {
    const { loaded, services } = this;
    const resumed = Attempt.resume(loaded, services.save, id);
    if (!resumed) {
      services.tell(TAKEN);
      return false;
    }
    const { attempt, options } = resumed;
    this.next.replace(options, attempt.challenge);
    // As Play ranked does, or the settings' speed would unrank it.
    if (!attempt.ranking.unranked.value) this.assists.value = NO_ASSISTS;
    attempt.ranking.unrank(aidIn(this.assists.value));
    loaded.presenter.load(attempt.history, services.input);
    this.begin(attempt, 'paused');
    this.picture.letEase();
    return true;
  }

  pause(): void {
    if (this.phase !== 'playing') return;
    this.services.speaker.play(MENU_SOUNDS.pause);
    this.setPhase('paused');
    this.store();
  }

  resume(): void {
    if (this.phase !== 'paused' || this.letGoIfTaken()) return;
    this.settleInput();
    if (this.isRewound) this.ranking.rewind();
    this.services.speaker.play(MENU_SOUNDS.resume);
    this.services.onPlay();
    this.setPhase('playing');
  }

  quit(): void {
    this.closeRun();
    this.demonstrate();
    this.services.speaker.play(MENU_SOUNDS.move);
    this.setPhase('title');
  }

  /** Returns whether there is a run in progress, and it now waits in storage. */
  store(): boolean {
    if (!this.isInProgress || this.hasLeft.value || this.letGoIfTaken()) return false;
    return this.attempt?.store(this.options) ?? false;
  }

  /** Goes to the title if another tab has taken the run in progress. Returns whether it has. */
  letGoIfTaken(): boolean {
    if (!this.isInProgress || this.hasLeft.value || !this.attempt?.isTaken) return false;
    this.quit();
    this.services.tell(TAKEN);
    return true;
  }

  /**
   * Call when the player sets out for somewhere else. The run waits, or is entered if it cannot be
   * stored. After an error it stays as it was last stored.
   */
  leave(isKept = true): void {
    if (this.hasLeft.value) return;
    this.endReplay();
    if (isKept && !this.store()) this.closeRun();
    this.hasLeft.value = true;
    this.stopFollowingSpeed();
  }

  /** Acts on the run in progress from its next tick, and on every later run. Returns whether it is a change. */
  tune(changes: Tuning): boolean {
    const { tuning } = this.options;
    const turned = Object.entries(changes).filter(([knob, value]) => tuning[knob] !== value);
    if (turned.length === 0) return false;
    this.next.setKnobs(changes);
    if (this.phase !== 'over') Object.assign(this.run.tuning, Object.fromEntries(turned));
    this.ranking.unrank('tuned');
    this.isRetuned = true;
    this.picture.letEase();
    return true;
  }

  assist(changes: Partial<Assists>): void {
    this.assists.value = { ...this.assists.value, ...changes };
    this.ranking.unrank(aidIn(this.assists.value));
  }

  inviteBot(isBotInvited: boolean): void {
    const { history } = this;
    if (isBotInvited) history?.run.attachBot(INVITED_BOT);
    else history?.run.detachBot();
    this.assist({ isBotInvited });
    if (history) this.settleInput();
    else if (isBotInvited) this.start();
  }

  /** Call before a person's press is passed on. It takes the game back from an invited bot. */
  yieldToPlayer(): void {
    if (this.assists.value.isBotInvited && this.phase !== 'over') this.inviteBot(false);
  }

  /** Holds exactly these actions for a program, beside whatever the keys hold. */
  holdActions(actions: readonly string[], player = 0): void {
    for (const action of this.loaded.rules.actions) {
      const source = PROGRAM + player + action;
      this.services.input.change(source, action, actions.includes(action), -Infinity, player);
    }
    this.ranking.unrank('program');
    if (this.attempt) this.attempt.isKept = false;
  }

  /** Makes the run's input what the keys hold now. What a bot holds is left to the bot. */
  settleInput(): void {
    const { inputs, skill, rules } = this.run;
    this.services.input.settle(skill ? inputs.with(0, emptyInput(rules.actions)) : inputs);
  }

  startReplay(): void {
    if (this.history)
      this.replay.value = new Replay(this.history, this.mode, this.loaded.presenter);
  }

  endReplay(): void {
    if (!this.replay.value) return;
    this.loaded.presenter.interpose(null);
    this.replay.value = null;
  }

  /** `endsAt` is as in `FixedStepClock.advance`. */
  advance(seconds: number, endsAt: number): void {
    const { phase, loaded } = this;
    const { speed } = this.assists.value;
    const replay = this.replay.value;
    if (phase === 'playing') this.lag.noteFrame(seconds, endsAt);
    if (phase === 'playing' && this.lag.isLagging) this.ranking.unrank('lagging');
    // A run that has been left stays as it was stored.
    const isHeld = phase === 'paused' || (phase === 'playing' && this.hasLeft.value);
    this.picture.advance(seconds, phase === 'title', isHeld && !replay);
    if (replay) replay.advance(seconds * speed);
    else if (!isHeld) this.play(seconds, endsAt, phase === 'playing' ? speed : 1);
    if (replay?.isOver) this.endReplay();
    if (this.phase === 'playing')
      loaded.presentation.soundtrack?.(this.services.speaker, this.run.state, this.run.tuning);
  }

  /** An exact picture shows the present tick, and not the way to it. */
  draw(isExact: boolean): void {
    const isPaused = this.phase === 'paused';
    // A key that is held during a pause bends the prediction, as it will the run.
    if (isPaused) this.settleInput();
    this.picture.draw(isPaused || isExact);
  }

  /** Moves the run on, even in a pause, and ends it when the rules say so. */
  play(seconds: number, endsAt = Infinity, speed = 1): void {
    const { run, cost } = this;
    const ticksBefore = run.ticks;
    const startedAt = performance.now();
    this.loaded.presenter.advance(seconds, endsAt, speed);
    cost.ticks += run.ticks - ticksBefore;
    cost.milliseconds += performance.now() - startedAt;
    if (run.ticks > ticksBefore) this.isRetuned = false;
    if (!this.isInProgress) return;
    if (run.ticks > ticksBefore) this.ranking.noteTicks(run.tuning, speed);
    if (run.isOver) this.finish();
    else if (this.attempt?.isStoreDue) this.store();
  }

  setPhase(phase: Phase): void {
    this.lag.reset();
    const mustWait = phase === 'playing' && this.services.isContextLost();
    this.status.value = { phase: mustWait ? 'paused' : phase };
  }

  private startRun(bot: SkillName | undefined): Attempt {
    const { loaded, services, next } = this;
    this.closeRun();
    const { mode, seed, tuning, loadout, players } = this.options;
    const setup = { seed: seed ?? randomSeed(), mode, tuning, loadout, players };
    const run = new Run(loaded.rules, setup, bot);
    const ranking = new Ranking({ unranked: bot ? 'bot' : this.nextUnranked });
    ranking.unrank(aidIn(this.assists.value));
    const attempt = new Attempt(loaded, services.save, run, ranking, next.challenge, new Tape(run));
    loaded.presenter.load(attempt.history, services.input);
    this.begin(attempt);
    return attempt;
  }

  private begin(attempt: Attempt, phase: Phase = 'playing'): void {
    attempt.contest = this.next.contest;
    this.current.value = attempt;
    this.hasHadRun = true;
    this.isRetuned = false;
    this.services.input.release(PROGRAM);
    this.settleInput();
    this.services.speaker.play(MENU_SOUNDS.start);
    this.services.onPlay();
    this.setPhase(phase);
  }

  private finish(): void {
    if (this.letGoIfTaken()) return;
    this.closeRun();
    this.setPhase('over');
  }

  /** Call before the run is dropped. One that is given up is entered with what it has earned. */
  private closeRun(): void {
    this.endReplay();
    this.attempt?.close();
    this.next.dropBorrowedTuning();
  }
}
