import { CATALOGUE, checkGame } from '../games/catalogue';
import { modeOf, type Game, type Mode } from '../games/contract/game';
import { readChoice, splitLink, withOptions, type Choice } from '../session/links';
import { messageOf } from '../sim/checks';
import type { SkillName } from '../sim/skills';
import { Lobby } from '../hall/hall';
import { BuildError, type Hall, type Machine, type Machines } from '../session/game-loader';
import type { Notices } from '../ui/notices';
import { Showcase } from '../showcase/showcase';
import { Visit, type GameScreen, type Services } from '../session/game-session';

export type Screen = GameScreen | Exclude<Place['kind'], 'game'>;

export interface Failure {
  title: string;
  advice: string;
  /** Whether the hall may still work. */
  sparesHall?: boolean;
}

type Place =
  | { kind: 'hall'; lobby: Lobby }
  | { kind: 'showcase'; showcase: Showcase }
  | { kind: 'stats'; lastGame: Game | null }
  /** `visit` waits there for the player to follow `back`. */
  | { kind: 'settings'; visit: Visit | null; back: string }
  | { kind: 'loading' }
  | { kind: 'error'; failure: Failure }
  /** `lobby` is set while the camera is still flying in from the hall. */
  | { kind: 'game'; visit: Visit; lobby: Lobby | null };

const HALL = 'The hall';
const FETCH_ADVICE = 'Check your connection and reload the page.';
const BUILD_ADVICE = 'Setting it up went wrong. Your save is safe.';

/** Where in the arcade the player is. It follows the address bar. */
export class Flow {
  place: Place = { kind: 'loading' };
  /** The name of the place that is loading, if one is. */
  destination: string | null = null;
  private lobby: Lobby | null = null;
  private link: string | null = null;
  private arrival: Promise<unknown> = Promise.resolve();
  /** Aborts when the player sets out for somewhere else, so that a slow load cannot land after that. */
  private journey = new AbortController();
  private linkProblems: readonly string[] = [];

  /** With a `blocker` no game can run in this browser, and every link shows it. */
  constructor(
    private readonly machines: Machines,
    private readonly services: Omit<Services, 'editLink'>,
    private readonly notices: Notices,
    private readonly blocker: Failure | null,
  ) {}

  get visit(): Visit | null {
    return this.place.kind === 'game' ? this.place.visit : null;
  }

  /** The visit on screen, or the one that waits behind the settings. */
  get liveVisit(): Visit | null {
    return this.place.kind === 'settings' ? this.place.visit : this.visit;
  }

  /** Whose controls are live. A key that is down during the countdown counts when play begins. */
  get controlled(): { game: Game; mode: Mode } | null {
    const { place, visit } = this;
    if (place.kind !== 'showcase') return visit && { game: visit.machine.game, mode: visit.mode };
    const { machine, run, countdown } = place.showcase;
    return countdown === null
      ? null
      : { game: machine.game, mode: modeOf(machine.game, run.setup.mode) };
  }

  get screen(): Screen {
    return this.place.kind === 'game' ? this.place.visit.screen : this.place.kind;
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
    if (this.place.kind === 'hall') await this.place.lobby.settle();
    if (this.place.kind === 'showcase') await this.place.showcase.rehearsal;
  }

  /**
   * Starts a run as soon as `choice` is known, wherever the player was. If that is refused,
   * nothing changes.
   */
  async play(game: Game, choice: Promise<Choice>, bot?: SkillName): Promise<void> {
    const started = choice.then((chosen) => this.startRun(game, chosen, bot));
    this.arrival = Promise.allSettled([this.arrival, started]);
    await started;
  }

  /** The player is not there to play: the window, a gamepad or the picture has gone. */
  interrupt(): void {
    this.visit?.pause();
    if (this.place.kind === 'showcase') this.place.showcase.cancelHandOver();
  }

  noteActivity(): void {
    if (this.place.kind === 'hall') this.place.lobby.noteActivity();
    if (this.place.kind === 'showcase') this.place.showcase.noteActivity();
  }

  /** `endsAt` is as in `Cabinet.advance`. */
  advance(seconds: number, endsAt: number): void {
    const { place } = this;
    if (place.kind === 'hall') {
      place.lobby.advance(seconds, false);
      const isStaying = !this.destination && this.link === location.hash;
      if (place.lobby.isIdle && isStaying) location.assign('#/showcase');
    } else if (place.kind === 'showcase') {
      place.showcase.advance(seconds);
      if (place.showcase.countdown === 0) this.takeOver(place.showcase);
    } else if (place.kind === 'game') {
      place.visit.advance(seconds, endsAt);
      if (!this.flightInto(place)) return;
      place.lobby?.advance(seconds, true);
      place.visit.skipFlight();
    }
  }

  draw(): void {
    const { place } = this;
    if (place.kind === 'hall') place.lobby.draw();
    else if (place.kind === 'showcase') place.showcase.draw();
    else if (place.kind === 'game') (this.flightInto(place) ?? place.visit).draw();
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
      this.visit?.lab.trials?.cancel();
      this.place = { kind: 'loading' };
      scene.machine.projector.restart();
      const { title } = scene.machine.game;
      this.notices.add(`${title} stopped with an error. Your save is safe. (${messageOf(error)})`);
      location.assign('#/');
      void this.followLink();
    }
  }

  /** Whatever has one machine to itself. */
  private get scene(): Visit | Showcase | null {
    return this.place.kind === 'showcase' ? this.place.showcase : this.visit;
  }

  /** A flight ends at the screen, or as soon as play begins. */
  private flightInto(place: Place & { kind: 'game' }): Lobby | null {
    if (place.visit.screen !== 'title') place.lobby?.land();
    if (place.lobby?.isInside) place.lobby = null;
    return place.lobby;
  }

  private takeOver({ machine, run }: Showcase): void {
    const { mode } = run.setup;
    history.pushState(null, '', `#/${machine.game.id}?mode=${mode}`);
    this.link = location.hash;
    const choice = { mode, seed: null, tuning: { ...run.tuning }, beat: null, loadout: [] };
    const visit = this.newVisit(machine, choice);
    visit.takeOver();
    visit.publishTuning();
    this.go({ kind: 'game', visit, lobby: null });
  }

  private async startRun(game: Game, choice: Choice, bot?: SkillName): Promise<void> {
    if (this.blocker) throw new Error(`${this.blocker.title}. ${this.blocker.advice}`);
    if (splitLink(location.hash).page !== game.id) history.pushState(null, '', `#/${game.id}`);
    this.replaceLink(`#/${game.id}`);
    this.reportLink([]);
    await this.travelTo(game, (machine) => {
      const visit = this.newVisit(machine, choice);
      visit.start(bot);
      visit.skipFlight();
      return { kind: 'game', visit, lobby: null };
    });
    if (this.place.kind === 'error') throw new Error(this.place.failure.title);
  }

  private newVisit(machine: Machine, choice: Choice): Visit {
    const editLink: Services['editLink'] = (options) =>
      this.replaceLink(withOptions(location.hash, options));
    return new Visit(machine, choice, { ...this.services, editLink });
  }

  /** Changes the address without going anywhere. */
  private replaceLink(link: string): void {
    history.replaceState(null, '', link);
    this.link = location.hash;
  }

  private async open(link: string, from: string | null): Promise<void> {
    this.reportLink([]);
    if (this.blocker) return this.go({ kind: 'error', failure: this.blocker });
    const { page, options } = splitLink(link);
    const { place } = this;
    if (place.kind === 'settings' && place.visit && link === place.back)
      return this.go({ kind: 'game', visit: place.visit, lobby: null }, place.visit);
    if (page === 'settings') return this.openSettings(from);
    if (page === 'showcase') return this.openShowcase();
    if (page === 'stats') {
      const lastGame = this.visit?.machine.game ?? null;
      this.services.save.refresh();
      return this.go({ kind: 'stats', lastGame });
    }
    const game = page === '' ? null : this.findGame(page);
    return game ? this.openGame(game, options) : this.openHall();
  }

  /** A game that was on screen waits, paused. */
  private openSettings(from: string | null): void {
    const visit = this.destination ? null : this.visit;
    visit?.pause();
    this.go({ kind: 'settings', visit, back: visit && from ? from : '#/' }, visit);
  }

  private async openGame(game: Game, options: URLSearchParams): Promise<void> {
    await this.travelTo(game, (machine) => {
      const { choice, problems } = readChoice(options, game, machine.rules.knobs);
      this.reportLink(problems);
      const visit = this.newVisit(machine, choice);
      // A challenge is played with its own loadout, even if that is the basic one.
      if (!['loadout', 'seed', 'beat'].some((name) => options.has(name))) visit.gear.recall();
      // What a machine shows in the hall goes on behind its title, unless the link asks for more.
      if (options.size > 0 || !machine.projector.isOnShortcut) visit.demonstrate();
      const lobby = this.place.kind === 'hall' ? this.place.lobby : null;
      lobby?.beginFlightInto(machine);
      return { kind: 'game', visit, lobby };
    });
  }

  private async openHall(): Promise<void> {
    const load = (signal: AbortSignal): Promise<Hall> => this.machines.loadHall(CATALOGUE, signal);
    await this.travel(HALL, load, ({ view, stage }) => {
      const lobby = (this.lobby ??= new Lobby(
        CATALOGUE,
        view,
        stage,
        this.machines,
        this.services,
      ));
      lobby.open(this.scene?.machine ?? null, this.visit?.titleShare ?? 0, this.journey.signal);
      return { kind: 'hall', lobby };
    });
  }

  private async openShowcase(): Promise<void> {
    const load = async (signal: AbortSignal): Promise<Showcase> =>
      Showcase.open(await this.machines.loadWarm(CATALOGUE, signal), this.services, signal);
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

  private travelTo(game: Game, arrive: (machine: Machine) => Place): Promise<void> {
    return this.travel(game.title, (signal) => this.machines.load(game, signal), arrive);
  }

  /** Whatever has a picture stays up while the next place loads, so that there is no gap. */
  private async travel<Loaded>(
    name: string,
    load: (signal: AbortSignal) => Promise<Loaded>,
    arrive: (loaded: Loaded) => Place,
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
  private go(place: Place, kept: Visit | null = null): void {
    this.depart(kept);
    this.show(place, kept);
  }

  private depart(kept: Visit | null = null): AbortSignal {
    if (!kept) this.liveVisit?.leave();
    this.journey.abort();
    this.journey = new AbortController();
    return this.journey.signal;
  }

  private show(place: Place, kept: Visit | null = null): void {
    if (!kept) this.liveVisit?.leave();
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
