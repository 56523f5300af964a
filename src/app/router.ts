import { computed, signal, Signal, type ReadonlySignal } from '@preact/signals';
import { BuildError } from '../session/game-loader';
import { splitLink, withOptions } from '../session/links';
import { messageOf } from '../sim/checks';
import type { Screen } from '../ui/screen';
import { errorScreen, type Failure } from '../ui/screens/error';
import { LOADING_SCREEN } from '../ui/screens/loading';
import type { Services } from '../ui/services';

/** A screen, or a signal that picks among several. */
export type Screens = Screen | ReadonlySignal<Screen>;

export interface Link {
  /** Empty for the hall. */
  page: string;
  query: URLSearchParams;
  /** The address before this one. */
  from: string | null;
}

/** Puts a page's screen up, through `Router.go` or `Router.load`. */
export type Route = (router: Router, link: Link) => void | Promise<void>;

export interface Destination<Loaded> {
  /** For the player, while it loads or if it fails. */
  name: string;
  isHall?: boolean;
  /** `show` puts a screen up meanwhile, for work that takes long. */
  load(signal: AbortSignal, show: (screen: Screen) => void): Promise<Loaded>;
  /** The old screen is still up when this is called. `stay` aborts when the player leaves the new one. */
  arrive(loaded: Loaded, stay: AbortSignal): Screens;
}

const FETCH_ADVICE = 'Check your connection and reload the page.';
const BUILD_ADVICE = 'Setting it up went wrong. Your save is safe.';

function screenOf(screens: Screens): Screen {
  return screens instanceof Signal ? screens.value : (screens as Screen);
}

/** Keeps one screen up, as the address bar says. After a failure it leads back to the hall. */
export class Router {
  private readonly shown = signal<Screens>(LOADING_SCREEN);
  readonly screen = computed(() => screenOf(this.shown.value));
  /** The name of what is loading, if anything is. */
  readonly destination = signal<string | null>(null);
  /** What is being said about the present link. */
  linkProblems: readonly string[] = [];
  /** What waits under the screen until the player follows `link` back to it. */
  private covered: { screens: Screens; link: string } | null = null;
  private link: string | null = null;
  private arrival: Promise<unknown> = Promise.resolve();
  /** Aborts when the player sets out for somewhere else, so that a slow load cannot land after that. */
  private journey = new AbortController();

  constructor(
    private readonly route: Route,
    private readonly services: Services,
  ) {}

  /** The screen that is up, or the one that waits under it. */
  get underlying(): Screen {
    return screenOf(this.covered?.screens ?? this.shown.value);
  }

  /** The link that leads back to the screen that waits, if one does. */
  get coveredLink(): string | undefined {
    return this.covered?.link;
  }

  /** Whether the player is where the address says, and not on the way anywhere. */
  get isAtRest(): boolean {
    return !this.destination.value && this.link === location.hash;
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

  /** Makes `followLink` wait for a move that no link has started. */
  waitFor(move: Promise<unknown>): void {
    this.arrival = Promise.allSettled([this.arrival, move]);
  }

  /** Changes the address without going anywhere. A change of page is a step in the browser's history. */
  setLink(link: string): void {
    const isSamePage = splitLink(link).page === splitLink(location.hash).page;
    history[isSamePage ? 'replaceState' : 'pushState'](null, '', link);
    this.link = location.hash;
  }

  /** Edits a page's options, unless the address has moved on: that would cancel the link, or mix into it. */
  setOptions(page: string, changes: Record<string, string | null>): void {
    const { hash } = location;
    if (hash === this.link && splitLink(hash).page === page)
      this.setLink(withOptions(hash, changes));
  }

  /** What was wrong with one link stops mattering at the next. */
  reportLink(problems: readonly string[]): void {
    const { notices } = this.services;
    notices.dismiss(...this.linkProblems);
    this.linkProblems = problems;
    for (const problem of problems) notices.add(problem);
  }

  go(screens: Screens): void {
    this.depart();
    this.show(screens);
  }

  fail(failure: Failure): void {
    this.go(errorScreen(this.services, failure));
  }

  /** Shows `screen`, while the present one waits for the player to follow `link`. */
  cover(screen: Screen, link: string): void {
    this.underlying.suspend?.();
    this.covered ??= { screens: this.shown.value, link };
    this.show(screen);
  }

  /** Whatever has a picture stays up while the next screen loads, so that there is no gap. */
  async load<Loaded>({ name, isHall, load, arrive }: Destination<Loaded>): Promise<void> {
    const signal = this.depart();
    if (!this.screen.value.draw) this.show(LOADING_SCREEN);
    this.destination.value = name;
    try {
      const loaded = await load(signal, (screen) => this.show(screen));
      if (!signal.aborted) this.show(arrive(loaded, signal));
    } catch (error) {
      const advice = `${error instanceof BuildError ? BUILD_ADVICE : FETCH_ADVICE} (${messageOf(error)})`;
      if (!signal.aborted)
        this.fail({ title: `${name} could not be loaded`, advice, sparesHall: !isHall });
    }
  }

  /** Does a frame's work. If that throws, the player is taken to the hall, and the run is not stored again. */
  guard(work: (screen: Screen) => void): void {
    try {
      work(this.screen.value);
    } catch (error) {
      const { loaded } = this.screen.value;
      const advice = `Your save is safe. (${messageOf(error)})`;
      console.error(error);
      if (!loaded) return this.fail({ title: 'The arcade has stopped', advice });
      this.depart(false);
      this.show(LOADING_SCREEN);
      loaded.presenter.restart();
      this.services.notices.add(`${loaded.game.title} stopped with an error. ${advice}`);
      location.assign('#/');
      void this.followLink();
    }
  }

  private async open(link: string, from: string | null): Promise<void> {
    const { covered } = this;
    this.reportLink([]);
    if (link !== covered?.link) return this.route(this, { ...splitLink(link), from });
    this.covered = null;
    this.show(covered.screens);
  }

  private depart(isKept = true): AbortSignal {
    this.underlying.leave?.(isKept);
    this.covered = null;
    this.journey.abort();
    this.journey = new AbortController();
    return this.journey.signal;
  }

  private show(screens: Screens): void {
    this.shown.value = screens;
    this.destination.value = null;
  }
}
