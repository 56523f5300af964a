import { checkGame } from '../games/catalogue';
import type { Game } from '../games/game';
import { readChoice, splitLink, withOptions, type Choice } from '../platform/links';
import { messageOf } from '../sim/checks';
import type { SkillName } from '../sim/skills';
import type { Machine, Machines } from './machines';
import type { Notices } from './notices';
import { Visit, type GameScreen, type Services } from './visit';

export type Screen = GameScreen | 'hall' | 'stats' | 'loading' | 'error';

export interface Failure {
  title: string;
  advice: string;
}

type Place =
  | { kind: 'hall' }
  | { kind: 'stats'; lastGame: Game | null }
  | { kind: 'loading' }
  | { kind: 'error'; failure: Failure }
  | { kind: 'game'; visit: Visit };

/** Where in the arcade the player is. It follows the address bar. */
export class Flow {
  place: Place = { kind: 'loading' };
  private link: string | null = null;
  private arrival: Promise<unknown> = Promise.resolve();
  /** Counts journeys, so that a slow load cannot land after the player has gone elsewhere. */
  private journey = 0;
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

  get screen(): Screen {
    return this.place.kind === 'game' ? this.place.visit.screen : this.place.kind;
  }

  /** Goes where the address bar says, unless already there. Resolves when that screen is up. */
  async followLink(): Promise<void> {
    if (this.link !== location.hash) {
      this.link = location.hash;
      this.arrival = this.open(location.hash);
    }
    const { arrival } = this;
    await arrival;
    if (arrival !== this.arrival) await this.followLink();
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

  private async startRun(game: Game, choice: Choice, bot?: SkillName): Promise<void> {
    if (this.blocker) throw new Error(`${this.blocker.title}. ${this.blocker.advice}`);
    if (splitLink(location.hash).page !== game.id) history.pushState(null, '', `#/${game.id}`);
    this.replaceLink(`#/${game.id}`);
    this.reportLink([]);
    await this.enter(game, (machine) => {
      const visit = this.newVisit(machine, choice);
      visit.start(bot);
      visit.skipFlight();
      return visit;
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

  private async open(link: string): Promise<void> {
    this.reportLink([]);
    if (this.blocker) return this.go({ kind: 'error', failure: this.blocker });
    const { page, options } = splitLink(link);
    if (page === 'stats') {
      const lastGame = this.visit?.machine.game ?? null;
      this.services.save.refresh();
      return this.go({ kind: 'stats', lastGame });
    }
    const game = page === '' ? null : this.findGame(page);
    if (!game) return this.go({ kind: 'hall' });
    await this.enter(game, (machine) => {
      const { choice, problems } = readChoice(options, game, machine.rules.knobs);
      this.reportLink(problems);
      const visit = this.newVisit(machine, choice);
      // A challenge is played with its own loadout, even if that is the basic one.
      if (!['loadout', 'seed', 'beat'].some((name) => options.has(name))) visit.recallLoadout();
      return visit;
    });
  }

  private findGame(id: string): Game | null {
    try {
      return checkGame(id);
    } catch (error) {
      this.reportLink([messageOf(error)]);
      return null;
    }
  }

  private async enter(game: Game, begin: (machine: Machine) => Visit): Promise<void> {
    this.go({ kind: 'loading' });
    const { journey } = this;
    try {
      const machine = await this.machines.load(game);
      if (journey === this.journey) this.go({ kind: 'game', visit: begin(machine) });
    } catch (error) {
      const advice = `Check your connection and reload the page. (${messageOf(error)})`;
      const failure = { title: `${game.title} could not be loaded`, advice };
      if (journey === this.journey) this.go({ kind: 'error', failure });
    }
  }

  private go(place: Place): void {
    this.visit?.giveUp();
    this.journey++;
    this.place = place;
    this.services.onChange();
  }

  /** What was wrong with one link stops mattering at the next. */
  private reportLink(problems: readonly string[]): void {
    this.notices.dismiss(...this.linkProblems);
    this.linkProblems = problems;
    for (const problem of problems) this.notices.add(problem);
  }
}
