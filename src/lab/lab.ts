import { signal } from '@preact/signals';
import type { Save } from '../save/save';
import type { GameSession } from '../session/game-session';
import type { Tuning } from '../sim/knobs';
import type { Run } from '../sim/run';
import { BodyProbe } from './body-probe';
import { ForecastCache } from './forecast-cache';
import { Grabber } from './grabber';
import type { GraphName } from './graph-lines';
import { Meters } from './meters';
import { PresetStore } from './preset-store';
import { TrialLog } from './trial-log';

/** How long the paths stay up after a slider or a body has moved in play. */
const GLIMPSE_SECONDS = 1.5;
const SAMPLE_SHAKE = 0.012;

/** The lab's own state for one session. It acts on the run through the session, as the player does. */
export class Lab {
  readonly overlays = signal({
    colliders: false,
    velocities: false,
    contacts: false,
    strobe: false,
  });
  readonly graph = signal<GraphName>('height');
  readonly isGraphLarge = signal(false);
  readonly probe: BodyProbe;
  readonly grabber: Grabber;
  readonly trials: TrialLog;
  readonly forecasts = new ForecastCache();
  readonly meters: Meters;
  readonly presets: PresetStore;
  private glimpse: { run: Run; left: number } | null = null;

  constructor(
    readonly session: GameSession,
    save: Save,
  ) {
    this.trials = new TrialLog(session);
    this.meters = new Meters(session.cost);
    this.presets = new PresetStore(session, save, (tuning) => this.apply(tuning));
    this.probe = new BodyProbe(session);
    this.grabber = new Grabber(session, (id) => {
      this.glimpse = { run: session.run, left: GLIMPSE_SECONDS };
      this.pick(id);
    });
    session.status.subscribe(() => this.forecasts.expire());
  }

  get showsPaths(): boolean {
    const { glimpse, session } = this;
    return session.assists.value.isPredicting || (glimpse?.run === session.run && glimpse.left > 0);
  }

  pick(id: string): void {
    this.probe.choice.pick(id, this.session.run);
    this.measure();
  }

  /** Brings the chosen body's readings up to date. */
  measure(): void {
    this.probe.update(this.showsPaths ? this.forecasts.version : null);
  }

  setPredicting(isPredicting: boolean): void {
    this.glimpse = null;
    this.session.assist({ isPredicting });
  }

  /** Turns knobs, and shows the paths for a while, or until a pause is over. */
  turn(changes: Tuning): void {
    // Any real change unranks the run, so the glimpse costs nothing more.
    if (this.session.tune(changes)) this.glimpse = { run: this.session.run, left: GLIMPSE_SECONDS };
  }

  /** The same, for a change that is complete, and so belongs in the address. */
  apply(changes: Tuning): void {
    this.turn(changes);
    this.session.next.publishTuning();
  }

  /** Lets the player see what the shake is set to. */
  showShake(): void {
    const { view, presenter } = this.session.loaded;
    view.rig.shake(SAMPLE_SHAKE, presenter.time);
    this.session.picture.letEase();
  }

  advance(seconds: number): void {
    const { phase } = this.session;
    if (this.glimpse && (phase === 'playing' || phase === 'title')) this.glimpse.left -= seconds;
  }
}
