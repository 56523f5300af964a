import { CATALOGUE, checkGame } from '../games/catalogue';
import { modeOf, type Game, type Mode } from '../games/contract/game';
import { readRunOptions, splitLink, withOptions, type RunOptions } from '../session/links';
import { messageOf } from '../sim/checks';
import type { SkillName } from '../sim/skills';
import { Hall } from '../hall/hall';
import {
  BuildError,
  type LoadedHall,
  type LoadedGame,
  type GameLoader,
} from '../session/game-loader';
import type { Notices } from '../ui/notices';
import { Showcase } from '../showcase/showcase';
import { GameSession, type GameScreen, type Services } from '../session/game-session';

export type Screen = GameScreen | Exclude<Route['kind'], 'game'>;

export interface Failure {
  title: string;
  advice: string;
  /** Whether the hall may still work. */
  sparesHall?: boolean;
}

type Route =
  | { kind: 'hall'; hall: Hall }
  | { kind: 'showcase'; showcase: Showcase }
  | { kind: 'stats'; lastGame: Game | null }
  /** `session` waits there for the player to follow `back`. */
  | { kind: 'settings'; session: GameSession | null; back: string }
  | { kind: 'loading' }
  | { kind: 'error'; failure: Failure }
  /** `hall` is set while the camera is still flying in from the hall. */
  | { kind: 'game'; session: GameSession; hall: Hall | null };

const HALL = 'The hall';
const FETCH_ADVICE = 'Check your connection and reload the page.';
const BUILD_ADVICE = 'Setting it up went wrong. Your save is safe.';

/** Where in the arcade the player is. It follows the address bar. */
export class Router {
  place: Route = { kind: 'loading' };
  /** The name of the place that is loading, if one is. */
  destination: string | null = null;
  private hall: Hall | null = null;
  private link: string | null = null;
  private arrival: Promise<unknown> = Promise.resolve();
  /** Aborts when the player sets out for somewhere else, so that a slow load cannot land after that. */
  private journey = new AbortController();
  private linkProblems: readonly string[] = [];

  /** With a `blocker` no game can run in this browser, and every link shows it. */
  constructor(
    private readonly loader: GameLoader,
    private readonly services: Omit<Services, 'editLink'>,
    private readonly notices: Notices,
    private readonly blocker: Failure | null,
  ) {}

  get session(): GameSession | null {
    return this.place.kind === 'game' ? this.place.session : null;
  }

  /** The visit on screen, or the one that waits behind the settings. */
  get liveSession(): GameSession | null {
    return this.place.kind === 'settings' ? this.place.session : this.session;
  }

  /** Whose controls are live. A key that is down during the countdown counts when play begins. */
  get controlled(): { game: Game; mode: Mode } | null {
    const { place, session } = this;
    if (place.kind !== 'showcase')
      return session && { game: session.loaded.game, mode: session.mode };
    const { loaded, run, countdown } = place.showcase;
    return countdown === null
      ? null
      : { game: loaded.game, mode: modeOf(loaded.game, run.setup.mode) };
  }

  get screen(): Screen {
    return this.place.kind === 'game' ? this.place.session.screen : this.place.kind;
  }

  /** Goes where the address bar says, unless already there. Resolves when that screen is up. */
  async followLink(): Promise<void> {
    if (this.link !== location.hash) {
      const from = this.link;
      this.link = location.hash;
      this.arrival = this.open(location.hash, from);
    }
    const { arrival } = this;
    await arrival;
    if (arrival !== this.arrival) await this.followLink();
  }

  /** The same, and then waits for the hall's games or the showcase's next scene. */
  async settle(): Promise<void> {
    await this.followLink();
    if (this.place.kind === 'hall') await this.place.hall.settle();
    if (this.place.kind === 'showcase') await this.place.showcase.sceneSearch;
  }

  /**
   * Starts a run as soon as `options` is known, wherever the player was. If that is refused,
   * nothing changes.
   */
  async play(game: Game, options: Promise<RunOptions>, bot?: SkillName): Promise<void> {
    const started = options.then((chosen) => this.startRun(game, chosen, bot));
    this.arrival = Promise.allSettled([this.arrival, started]);
    await started;
  }

  /** The player is not there to play: the window, a gamepad or the picture has gone. */
  interrupt(): void {
    this.session?.pause();
    if (this.place.kind === 'showcase') this.place.showcase.cancelHandOver();
  }

  noteActivity(): void {
    if (this.place.kind === 'hall') this.place.hall.noteActivity();
    if (this.place.kind === 'showcase') this.place.showcase.noteActivity();
  }

  /** `endsAt` is as in `Cabinet.advance`. */
  advance(seconds: number, endsAt: number): void {
    const { place } = this;
    if (place.kind === 'hall') {
      place.hall.advance(seconds, false);
      const isStaying = !this.destination && this.link === location.hash;
      if (place.hall.isIdle && isStaying) location.assign('#/showcase');
    } else if (place.kind === 'showcase') {
      place.showcase.advance(seconds);
      if (place.showcase.countdown === 0) this.takeOver(place.showcase);
    } else if (place.kind === 'game') {
      place.session.advance(seconds, endsAt);
      if (!this.flightInto(place)) return;
      place.hall?.advance(seconds, true);
      place.session.skipFlight();
    }
  }

  draw(): void {
    const { place } = this;
    if (place.kind === 'hall') place.hall.draw();
    else if (place.kind === 'showcase') place.showcase.draw();
    else if (place.kind === 'game') (this.flightInto(place) ?? place.session).draw();
  }

  /** Does a frame's work. If that throws, the player is taken to the hall, and the run is not saved. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      const { scene } = this;
      console.error(error);
      if (!scene) {
        const advice = `Your save is safe. (${messageOf(error)})`;
        return this.go({ kind: 'error', failure: { title: 'The arcade has stopped', advice } });
      }
      this.session?.lab.trials?.cancel();
      this.place = { kind: 'loading' };
      scene.loaded.presenter.restart();
      const { title } = scene.loaded.game;
      this.notices.add(`${title} stopped with an error. Your save is safe. (${messageOf(error)})`);
      location.assign('#/');
      void this.followLink();
    }
  }

  /** Whatever has one machine to itself. */
  private get scene(): GameSession | Showcase | null {
    return this.place.kind === 'showcase' ? this.place.showcase : this.session;
  }

  /** A flight ends at the screen, or as soon as play begins. */
  private flightInto(place: Route & { kind: 'game' }): Hall | null {
    if (place.session.screen !== 'title') place.hall?.land();
    if (place.hall?.isInside) place.hall = null;
    return place.hall;
  }

  private takeOver({ loaded, run }: Showcase): void {
    const { mode } = run.setup;
    history.pushState(null, '', `#/${loaded.game.id}?mode=${mode}`);
    this.link = location.hash;
    const options = { mode, seed: null, tuning: { ...run.tuning }, beat: null, loadout: [] };
    const session = this.newSession(loaded, options);
    session.takeOver();
    session.publishTuning();
    this.go({ kind: 'game', session, hall: null });
  }

  private async startRun(game: Game, options: RunOptions, bot?: SkillName): Promise<void> {
    if (this.blocker) throw new Error(`${this.blocker.title}. ${this.blocker.advice}`);
    if (splitLink(location.hash).page !== game.id) history.pushState(null, '', `#/${game.id}`);
    this.replaceLink(`#/${game.id}`);
    this.reportLink([]);
    await this.travelTo(game, (loaded) => {
      const session = this.newSession(loaded, options);
      session.start(bot);
      session.skipFlight();
      return { kind: 'game', session, hall: null };
    });
    if (this.place.kind === 'error') throw new Error(this.place.failure.title);
  }

  private newSession(loaded: LoadedGame, options: RunOptions): GameSession {
    const editLink: Services['editLink'] = (query) =>
      this.replaceLink(withOptions(location.hash, query));
    return new GameSession(loaded, options, { ...this.services, editLink });
  }

  /** Changes the address without going anywhere. */
  private replaceLink(link: string): void {
    history.replaceState(null, '', link);
    this.link = location.hash;
  }

  private async open(link: string, from: string | null): Promise<void> {
    this.reportLink([]);
    if (this.blocker) return this.go({ kind: 'error', failure: this.blocker });
    const { page, query } = splitLink(link);
    const { place } = this;
    if (place.kind === 'settings' && place.session && link === place.back)
      return this.go({ kind: 'game', session: place.session, hall: null }, place.session);
    if (page === 'settings') return this.openSettings(from);
    if (page === 'showcase') return this.openShowcase();
    if (page === 'stats') {
      const lastGame = this.session?.loaded.game ?? null;
      this.services.save.refresh();
      return this.go({ kind: 'stats', lastGame });
    }
    const game = page === '' ? null : this.findGame(page);
    return game ? this.openGame(game, query) : this.openHall();
  }

  /** A game that was on screen waits, paused. */
  private openSettings(from: string | null): void {
    const session = this.destination ? null : this.session;
    session?.pause();
    this.go({ kind: 'settings', session, back: session && from ? from : '#/' }, session);
  }

  private async openGame(game: Game, query: URLSearchParams): Promise<void> {
    await this.travelTo(game, (loaded) => {
      const { options, problems } = readRunOptions(query, game, loaded.rules.knobs);
      this.reportLink(problems);
      const session = this.newSession(loaded, options);
      // A challenge is played with its own loadout, even if that is the basic one.
      if (!['loadout', 'seed', 'beat'].some((name) => query.has(name))) session.gear.recall();
      // What a machine shows in the hall goes on behind its title, unless the link asks for more.
      if (query.size > 0 || !loaded.presenter.isOnShortcut) session.demonstrate();
      const hall = this.place.kind === 'hall' ? this.place.hall : null;
      hall?.beginFlightInto(loaded);
      return { kind: 'game', session, hall };
    });
  }

  private async openHall(): Promise<void> {
    const load = (signal: AbortSignal): Promise<LoadedHall> =>
      this.loader.loadHall(CATALOGUE, signal);
    await this.travel(HALL, load, ({ view, renderer }) => {
      const hall = (this.hall ??= new Hall(CATALOGUE, view, renderer, this.loader, this.services));
      hall.open(this.scene?.loaded ?? null, this.session?.titleShare ?? 0, this.journey.signal);
      return { kind: 'hall', hall };
    });
  }

  private async openShowcase(): Promise<void> {
    const load = async (signal: AbortSignal): Promise<Showcase> =>
      Showcase.open(await this.loader.loadWarm(CATALOGUE, signal), this.services, signal);
    await this.travel('The showcase', load, (showcase) => ({
      kind: 'showcase',
      showcase: showcase.begin(),
    }));
  }

  private findGame(id: string): Game | null {
    try {
      return checkGame(id);
    } catch (error) {
      this.reportLink([messageOf(error)]);
      return null;
    }
  }

  private travelTo(game: Game, arrive: (loaded: LoadedGame) => Route): Promise<void> {
    return this.travel(game.title, (signal) => this.loader.load(game, signal), arrive);
  }

  /** Whatever has a picture stays up while the next place loads, so that there is no gap. */
  private async travel<Loaded>(
    name: string,
    load: (signal: AbortSignal) => Promise<Loaded>,
    arrive: (loaded: Loaded) => Route,
  ): Promise<void> {
    if (['stats', 'settings', 'error'].includes(this.screen)) this.show({ kind: 'loading' });
    const signal = this.depart();
    this.destination = name;
    this.services.onChange();
    try {
      const loaded = await load(signal);
      if (!signal.aborted) this.show(arrive(loaded));
    } catch (error) {
      const advice = `${error instanceof BuildError ? BUILD_ADVICE : FETCH_ADVICE} (${messageOf(error)})`;
      const failure = { title: `${name} could not be loaded`, advice, sparesHall: name !== HALL };
      if (!signal.aborted) this.show({ kind: 'error', failure });
    }
  }

  /** The visit that is `kept` is not left. */
  private go(place: Route, kept: GameSession | null = null): void {
    this.depart(kept);
    this.show(place, kept);
  }

  private depart(kept: GameSession | null = null): AbortSignal {
    if (!kept) this.liveSession?.leave();
    this.journey.abort();
    this.journey = new AbortController();
    return this.journey.signal;
  }

  private show(place: Route, kept: GameSession | null = null): void {
    if (!kept) this.liveSession?.leave();
    this.place = place;
    this.destination = null;
    this.services.onChange();
  }

  /** What was wrong with one link stops mattering at the next. */
  private reportLink(problems: readonly string[]): void {
    this.notices.dismiss(...this.linkProblems);
    this.linkProblems = problems;
    for (const problem of problems) this.notices.add(problem);
  }
}
