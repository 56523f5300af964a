import { modeOf, type Mode } from '../games/contract/game';
import { tuneOption, type RunOptions } from './links';
import type { Save } from '../save/save';
import type { TimedInput } from '../input/timed-input';
import { History } from '../sim/history';
import { emptyInput } from '../sim/input';
import { defaultTuning, isTuned } from '../sim/knobs';
import { clamp } from '../sim/math';
import { Run } from '../sim/run';
import type { SkillName } from '../sim/skills';
import { Cameras } from './cameras';
import { LoadoutChoice } from './loadout';
import { Lab } from '../lab/lab';
import { drawOverlays } from '../lab/draw-overlays';
import { ResultWriter, type NewRecords } from './result-writer';
import type { LoadedGame } from './game-loader';
import { MENU_SOUNDS } from '../audio/menu-sounds';
import { randomSeed } from './run-presenter';
import { keepSounding, type Sound } from './soundtrack';
import { Ranking, type UnrankedReason } from './ranking';

export type GameScreen = 'title' | 'playing' | 'paused' | 'over';

/** Names the input sources of `arcade.input`. */
const PROGRAM = 'program:';
/** How long the camera takes between the title's picture and the player's. */
const FLIGHT_SECONDS = 0.9;
const AFTERMATH_SECONDS = 1;
/** A run that is given up sooner than this is not counted as a game. */
const FALSE_START_SECONDS = 1;

export interface Services {
  input: TimedInput;
  save: Save;
  speaker: Sound;
  /** Called whenever the menus have something new to show. */
  onChange(): void;
  /** Called when a person starts or resumes a run. */
  onPlay?(): void;
  /** Whether the picture has gone, so that a run must wait. */
  isContextLost?(): boolean;
  /** Keeps the address true to a choice, so that a reload brings the same one back. */
  editLink(query: Record<string, string | null>): void;
}

/** A player's time at one machine: its title, play, pause and results screens. */
export class GameSession {
  screen: GameScreen = 'title';
  /** As a view's `Frame` has it. */
  titleShare = 1;
  ranking = new Ranking();
  isConfirmingRestart = false;
  isReadingGuide = false;
  readonly gear: LoadoutChoice;
  readonly lab: Lab;
  readonly cameras: Cameras;
  private shownAt = 0;
  private hasLeft = false;

  constructor(
    readonly loaded: LoadedGame,
    readonly options: RunOptions,
    private readonly services: Services,
  ) {
    this.gear = new LoadoutChoice(loaded.game, options, services);
    this.lab = new Lab(this, services);
    this.cameras = new Cameras(loaded, services);
    loaded.presenter.onEvent = (event) => {
      this.ranking.note(event);
      if (this.screen !== 'title') services.speaker.play(loaded.presentation.sound(event));
    };
  }

  /** On the title screen this is the bot's demonstration. */
  get run(): Run {
    return this.loaded.presenter.run;
  }

  get unranked(): UnrankedReason | null {
    return this.ranking.unranked;
  }

  get newRecords(): NewRecords {
    return this.ranking.newRecords;
  }

  get mode(): Mode {
    return modeOf(this.loaded.game, this.options.mode);
  }

  /** The chosen mode's id, unless that needs two people: a bot cannot play both sides. */
  get soloMode(): string {
    return (this.mode.versus ? this.loaded.game.modes[0] : this.mode).id;
  }

  /** For a moment after a run ends, the player's fingers are still playing it. */
  get hasJustEnded(): boolean {
    return this.screen === 'over' && this.loaded.presenter.time - this.shownAt < AFTERMATH_SECONDS;
  }

  /** No control answers and the results wait: just after the deciding tick, and while the next place loads. */
  get isLocked(): boolean {
    if (this.hasLeft) return true;
    const { locksAtEnd = false } = this.loaded.game.controls;
    return (
      locksAtEnd &&
      this.screen === 'over' &&
      this.loaded.presenter.clock.secondsOver < AFTERMATH_SECONDS
    );
  }

  /** What the player has chosen, and could drop, that would make a run unranked. */
  get unrankedChoice(): UnrankedReason | null {
    if (this.mode.versus) return null;
    if (isTuned(this.loaded.rules.knobs, this.options.tuning)) return 'tuned';
    if (this.options.seed !== null) return 'seed';
    return this.gear.isBorrowed ? 'gear' : this.lab.aid;
  }

  /** Why a run started now would be unranked. */
  get nextUnranked(): UnrankedReason | null {
    return this.mode.versus ? 'versus' : this.unrankedChoice;
  }

  chooseMode(mode: string): void {
    this.options.mode = mode;
    if (this.screen === 'title') this.demonstrate();
    this.services.editLink({ mode: mode === this.loaded.game.modes[0].id ? null : mode });
    this.services.speaker.play(MENU_SOUNDS.move);
    this.services.onChange();
  }

  toggleGear(id: string): void {
    this.gear.toggle(id);
    this.demonstrate();
    this.services.speaker.play(MENU_SOUNDS.move);
    this.services.onChange();
  }

  showGuide(isReading: boolean): void {
    this.isReadingGuide = isReading;
    this.services.speaker.play(MENU_SOUNDS.move);
    this.services.onChange();
  }

  /** Drops the seed, the tuning, the lab's aids and borrowed gear first, so that the run counts. */
  startRanked(): void {
    this.options.seed = null;
    this.services.editLink({ seed: null });
    this.resetTuning();
    this.gear.dropBorrowed();
    this.lab.dropAids();
    this.start();
  }

  startMode(mode: string): void {
    this.chooseMode(mode);
    this.start();
  }

  start(bot: SkillName | undefined = this.lab.bot): void {
    const { input, save } = this.services;
    this.giveUp();
    const { mode, seed, tuning, loadout } = this.options;
    const setup = { seed: seed ?? randomSeed(), mode, tuning: { ...tuning }, loadout };
    const history = new History(new Run(this.loaded.rules, setup, bot));
    this.loaded.presenter.load(this.lab.follow(history), input);
    const resultWriter = new ResultWriter(this.loaded.game, this.run, save);
    this.ranking = new Ranking(resultWriter, bot ? 'bot' : this.nextUnranked);
    if (this.lab.aid) this.ranking.unrank(this.lab.aid);
    this.begin();
  }

  /** The player goes on with the run that the bot has been playing. */
  takeOver(): void {
    this.loaded.presenter.handOver(this.lab.follow(new History(this.run)), this.services.input);
    this.ranking = new Ranking(null, 'showcase');
    this.skipFlight();
    this.begin();
  }

  demonstrate(): void {
    const { tuning, loadout } = this.options;
    this.lab.follow(null);
    this.loaded.presenter.demonstrate({ mode: this.soloMode, tuning, loadout });
  }

  /** Puts the camera in the player's place at once. */
  skipFlight(): void {
    this.titleShare = 0;
  }

  /** The restart key. Where it would throw points away, the first press only asks. */
  requestRestart(): void {
    const inProgress = this.screen === 'playing' || this.screen === 'paused';
    const hasPoints = this.loaded.rules.summary(this.run.state).score > 0;
    if (!inProgress || !hasPoints || this.isConfirmingRestart) return this.start();
    this.services.speaker.play(MENU_SOUNDS.pause);
    this.show('paused', true);
  }

  pause(): void {
    if (this.screen !== 'playing') return;
    this.services.speaker.play(MENU_SOUNDS.pause);
    this.show('paused');
  }

  resume(): void {
    if (this.screen !== 'paused') return;
    this.lab.prepareToPlay();
    this.services.speaker.play(MENU_SOUNDS.resume);
    this.services.onPlay?.();
    this.show('playing');
  }

  /** Makes the run's input what the keys hold now. What a bot holds is left to the bot. */
  settleInput(): void {
    const { inputs, skill, rules } = this.run;
    this.services.input.settle(skill ? inputs.with(0, emptyInput(rules.actions)) : inputs);
  }

  /** Call before the run is dropped. One that the player walks away from still counts. */
  giveUp(): void {
    const { history } = this.lab;
    this.lab.endReplay();
    if (history?.isRewound) history.seek(history.end);
    this.ranking.close(this.run.isOver || this.run.seconds >= FALSE_START_SECONDS);
  }

  /** Call when the player sets out for somewhere else. */
  leave(): void {
    this.hasLeft = true;
    this.giveUp();
    this.lab.trials?.cancel();
  }

  quit(): void {
    this.giveUp();
    this.demonstrate();
    this.services.speaker.play(MENU_SOUNDS.move);
    this.show('title');
  }

  /** Acts on the run in progress from its next tick, and on every later run of this visit. */
  tune(knob: string, value: number): void {
    if (this.options.tuning[knob] === value) return;
    this.options.tuning[knob] = value;
    this.lab.noteTuning();
    if (this.screen !== 'over') this.run.tuning[knob] = value;
    this.ranking.unrank('tuned');
    this.services.onChange();
  }

  resetTuning(): void {
    this.lab.apply(defaultTuning(this.loaded.rules.knobs));
  }

  /** Puts the tuning in the address. Browsers limit how often that may change, so a drag waits for its end. */
  publishTuning(): void {
    this.services.editLink({ tune: tuneOption(this.loaded.rules.knobs, this.options.tuning) });
  }

  /** Holds exactly these actions for a program, beside whatever the keys hold. */
  holdActions(actions: readonly string[], player = 0): void {
    for (const action of this.loaded.rules.actions) {
      const source = PROGRAM + player + action;
      this.services.input.change(source, action, actions.includes(action), -Infinity, player);
    }
    const wasRanked = !this.unranked;
    this.ranking.unrank('program');
    if (wasRanked) this.services.onChange();
  }

  /** `endsAt` is as in `Cabinet.advance`. */
  advance(seconds: number, endsAt: number): void {
    const isTitle = this.screen === 'title';
    this.titleShare = clamp(
      this.titleShare + ((isTitle ? 1 : -1) * seconds) / FLIGHT_SECONDS,
      0,
      1,
    );
    const wasLocked = this.isLocked;
    this.lab.advance(seconds, endsAt);
    if (wasLocked && !this.isLocked) this.services.onChange();
    if (this.screen === 'playing') keepSounding(this.services.speaker, this.loaded);
  }

  draw(): void {
    const { lab, loaded } = this;
    const { presenter, renderer, view } = loaded;
    const isPaused = this.screen === 'paused';
    // A key that is held during a pause bends the prediction, as it will the run.
    if (isPaused) this.settleInput();
    presenter.update(this.titleShare, isPaused || lab.overlays.colliders);
    renderer.draw(view);
    if (!lab.replay) drawOverlays(renderer.debugDraw, lab, this.run, isPaused);
    renderer.debugDraw.present(view.camera, view.field);
    lab.meters.noteFrame();
  }

  finish(): void {
    this.ranking.close();
    this.show('over');
  }

  show(screen: GameScreen, isConfirmingRestart = false): void {
    this.screen = screen === 'playing' && this.services.isContextLost?.() ? 'paused' : screen;
    this.shownAt = this.loaded.presenter.time;
    this.isConfirmingRestart = isConfirmingRestart;
    this.services.onChange();
  }

  private begin(): void {
    this.services.input.release(PROGRAM);
    this.settleInput();
    this.services.speaker.play(MENU_SOUNDS.start);
    this.services.onPlay?.();
    this.show('playing');
  }
}
