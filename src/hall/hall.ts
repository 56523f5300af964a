import { signal } from '@preact/signals';
import { MENU_SOUNDS } from '../audio/menu-sounds';
import type { Speaker } from '../audio/speaker';
import type { Game } from '../games/contract/game';
import type { Renderer } from '../render/renderer';
import type { Save } from '../save/save';
import { countAchievements } from '../session/achievements/list';
import type { GameLoader, LoadedGame } from '../session/game-loader';
import { itemAt } from '../sim/data';
import { isTuned } from '../sim/knobs';
import { clamp } from '../sim/math';
import type { Screen } from '../ui/screen';
import type { Flight } from '../ui/screens/game/context';
import { chooseStage, isUpToDate, linkOf, type Bay } from './bay';
import type { Booth } from './booths';
import { medalCounts } from './medal-counts';
import { Opening } from './opening';
import { ROOM_TONE } from './room-tone';
import type { HallView } from './view';

const FLIGHT_SECONDS = 1.1;
const TURN_SECONDS = 0.35;
/** The game's own picture dissolves in over this last part of a flight. */
const DISSOLVE = 0.22;
const LOUDNESS = { chosen: 0.3, other: 0.07 };

/** The player's time in the hall: which cabinet is chosen, the bots on their screens, and flights. */
export class Hall {
  readonly bays: readonly Bay[];
  readonly opening = new Opening();
  /** The booth that the camera has gone on to. */
  readonly booth = signal<Booth | null>(null);
  /** The cabinet that the camera stands at. Until the player moves it, it shows the whole row. */
  private visited: number | null = null;
  private readonly choice = signal(0);
  private arrivals: Promise<unknown> = Promise.resolve();
  private powering: Promise<void> | null = null;
  /** Aborts when the player leaves the hall. */
  private stay = AbortSignal.abort();
  private time = 0;
  /** `share` is 0 in the hall, and 1 inside the cabinet's screen. */
  private readonly flight = { bay: 0, share: 0, titleShare: 0 };
  private refreshed = -1;
  private hasOpened = false;

  constructor(
    games: readonly Game[],
    readonly view: HallView,
    private readonly renderer: Renderer,
    private readonly loader: GameLoader,
    private readonly speaker: Speaker,
  ) {
    this.bays = games.map((game) => ({
      game,
      stage: null,
      savedStage: null,
      hasArrived: false,
      loaded: null,
      hasFailed: signal(false),
      poweredFor: 0,
      listener: null,
    }));
  }

  get chosen(): number {
    return this.choice.value;
  }

  get bay(): Bay {
    return itemAt(this.bays, this.chosen);
  }

  /** From a game, the camera flies back out of its cabinet. */
  open({ loaded: from, session }: Screen, save: Save, stay: AbortSignal): void {
    const titleShare = session?.picture.titleShare ?? 0;
    const games = this.bays.map(({ game }) => game);
    const isNewcomer = games.every(({ id }) => !save.tallies(id).games);
    if (isNewcomer && !from && !this.hasOpened && !this.view.isMotionReduced) this.opening.begin();
    else this.opening.end();
    this.hasOpened = true;
    this.booth.value = null;
    this.view.showMedals({
      games: games.map((game) => medalCounts(save, game)),
      achievements: countAchievements(save),
    });
    this.stay = stay;
    if (from) {
      this.admit(from);
      this.visited = this.chosen;
    }
    for (const bay of this.bays) {
      chooseStage(bay, save, session);
      bay.listener = null;
      if (bay.loaded?.lifetime.aborted) bay.loaded = null;
    }
    const wasFlying = this.flight.bay === this.chosen && this.flight.share > 0;
    Object.assign(this.flight, {
      bay: this.chosen,
      share: !from ? 0 : wasFlying ? this.flight.share : 1,
      titleShare,
    });
    this.time = 0;
    this.arrivals = Promise.all(this.bays.map((bay) => this.fetch(bay)));
  }

  /** Waits until every game has arrived or failed, and for the one that is being built. */
  async settle(): Promise<void> {
    await Promise.all([this.arrivals, this.powering]);
  }

  /** Goes into the chosen game, or tries again to load it. */
  enter(): void {
    if (!this.bay.hasFailed.value) return location.assign(linkOf(this.bay));
    this.bay.hasFailed.value = false;
    this.arrivals = Promise.all([this.arrivals, this.fetch(this.bay)]);
  }

  choose(index: number): void {
    this.booth.value = null;
    if (index === this.chosen) return;
    this.visited = index;
    this.point(index);
  }

  /** Chooses without moving the camera, which would slide another cabinet under the mouse. */
  point(index: number): void {
    if (index === this.chosen) return;
    this.choice.value = index;
    this.speaker.play({ ...MENU_SOUNDS.move, pan: this.view.panOf(index) });
  }

  chooseNext(step: number): void {
    this.choose((this.chosen + step + this.bays.length) % this.bays.length);
  }

  flyInto(loaded: LoadedGame): Flight {
    const { flight } = this;
    this.opening.skip();
    this.admit(loaded);
    const share = flight.bay === this.chosen ? flight.share : 0;
    Object.assign(flight, { bay: this.chosen, share, titleShare: 0 });
    this.speaker.play(MENU_SOUNDS.fly);
    return {
      get hasLanded() {
        return flight.share === 1;
      },
      advance: (seconds) => this.advance(seconds, true),
      draw: () => this.draw(),
      land: () => void (flight.share = 1),
    };
  }

  /** While the camera flies in, that cabinet belongs to the session, which moves it on. */
  advance(seconds: number, isFlyingIn = false): void {
    const { flight } = this;
    this.time += seconds;
    this.opening.advance(seconds);
    // On the way out, the game's camera first goes to where its cabinet's screen has it.
    const turning = Math.min(seconds, flight.titleShare * TURN_SECONDS);
    flight.titleShare = Math.max(0, flight.titleShare - seconds / TURN_SECONDS);
    const flown = (seconds - turning) / FLIGHT_SECONDS;
    flight.share = clamp(flight.share + (isFlyingIn ? flown : -flown), 0, 1);
    if (!isFlyingIn && flight.share === 0) this.powerOneOn();
    for (let index = 0; index < this.bays.length; index++) {
      const bay = itemAt(this.bays, index);
      const { loaded } = bay;
      if (!loaded) continue;
      bay.poweredFor += seconds;
      if (isFlyingIn && index === flight.bay) continue;
      try {
        if (loaded.presenter.onEvent !== bay.listener) this.takeOver(index, loaded);
        // Only the cabinet that a flight is at is drawn in every frame.
        loaded.presenter.advance(seconds, Infinity, 1, flight.share > 0 && index === flight.bay);
      } catch (error) {
        this.fail(bay, error);
      }
    }
    this.speaker.keepPlaying(ROOM_TONE);
  }

  draw(): void {
    const { flight, view, renderer, bays, chosen, visited, time } = this;
    const booth = this.booth.value;
    const entered = itemAt(bays, flight.bay).loaded;
    const dissolve = clamp((flight.share - 1) / DISSOLVE + 1, 0, 1);
    this.refreshOneScreen();
    view.update({ time, chosen, visited, booth, entered: this.opening.share, flight, bays });
    if (entered && flight.share > 0) renderer.memory.expect(entered.view);
    if (!entered || dissolve === 0) return renderer.draw(view);
    entered.presenter.update(flight.titleShare);
    renderer.draw(view, { scene: entered.view, share: dissolve });
  }

  /** Close to a cabinet, it is always that one's. -1 if none is on. */
  private nextScreen(): number {
    const { bays, flight } = this;
    if (flight.share > 0.4 && itemAt(bays, flight.bay).loaded) return flight.bay;
    for (let step = 1; step <= bays.length; step++) {
      const index = (this.refreshed + step) % bays.length;
      if (itemAt(bays, index).loaded) return index;
    }
    return -1;
  }

  private refreshOneScreen(): void {
    const index = this.nextScreen();
    if (index < 0) return;
    const bay = itemAt(this.bays, index);
    const { presenter, cinematicCamera, showcase, view } = bay.loaded as LoadedGame;
    const { screen } = showcase;
    this.refreshed = index;
    try {
      this.renderer.drawSmall(view, this.view.screenOf(index), () => {
        presenter.update(0);
        if (screen)
          cinematicCamera.place(screen, 0, [0, 0, 0], presenter.time, this.renderer.aspect);
      });
    } catch (error) {
      this.fail(bay, error);
    }
  }

  /** Chooses a cabinet that was loaded for a session. */
  private admit(loaded: LoadedGame): void {
    this.choice.value = this.bays.findIndex(({ game }) => game === loaded.game);
    Object.assign(this.bay, { hasArrived: true, loaded });
    this.bay.hasFailed.value = false;
  }

  private async fetch(bay: Bay): Promise<void> {
    if (bay.hasArrived || bay.hasFailed.value) return;
    bay.hasArrived = await this.loader.download(bay.game, bay.stage, bay.mode).then(
      () => true,
      () => false,
    );
    bay.hasFailed.value = !bay.hasArrived;
  }

  /** One at a time, and only while the hall stands still, so that no flight or run stutters for it. */
  private powerOneOn(): void {
    const { stay } = this;
    const bay = this.bays.find((each) => each.hasArrived && !isUpToDate(each));
    if (!bay || this.powering || stay.aborted) return;
    this.powering = this.loader
      .load(bay.game, stay, { mode: bay.mode, stage: bay.stage, size: 'small' })
      .then((loaded) => void Object.assign(bay, { loaded, poweredFor: 0 }))
      .catch((error: unknown) => void (stay.aborted || this.fail(bay, error)))
      .finally(() => (this.powering = null));
  }

  /** A cabinet that throws goes dark, and the others play on. */
  private fail(bay: Bay, error: unknown): void {
    console.error(error);
    bay.loaded?.presenter.restart();
    Object.assign(bay, { hasArrived: false, loaded: null, listener: null });
    bay.hasFailed.value = true;
  }

  /** Puts the bot back on a cabinet whose game someone else has had, and listens to it. */
  private takeOver(index: number, { presenter, rules, presentation, showcase }: LoadedGame): void {
    const isFit = showcase.shortcut ? presenter.isOnShortcut : presenter.isDemonstrating;
    if (!isFit || isTuned(rules.knobs, presenter.run.tuning)) presenter.demonstrate();
    presenter.onEvent = itemAt(this.bays, index).listener = (event) => {
      const cue = presentation.sound(event);
      const level = cue.level * (index === this.chosen ? LOUDNESS.chosen : LOUDNESS.other);
      this.speaker.play({ ...cue, level, pan: this.view.panOf(index) });
    };
  }
}
