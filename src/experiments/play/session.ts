import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { MENU_SOUNDS } from '../../audio/menu-sounds';
import type { Speaker } from '../../audio/speaker';
import { placeOf, snapped } from '../../lab/scale';
import type { Save } from '../../save/save';
import type { LoadedGame } from '../../session/game-loader';
import { isSameTuning, type Tuning } from '../../sim/knobs';
import { clamp } from '../../sim/math';
import type { Sample } from '../../sim/measurement';
import { TICK_SECONDS, ticks } from '../../sim/time';
import { awardMedal } from '../progress';
import type { Experiment } from '../rules/experiment';
import type { Verdict } from '../rules/judge';
import type { Playout } from '../rules/playout';
import { measure } from './measure';
import { knobSound, verdictSound } from './sounds';
import { surveyOf, type Survey } from './survey';

/** One play-out, whole. It is worked out as it starts, and shown only as far as it has been played. */
export interface Try {
  /** From 1. */
  number: number;
  values: Tuning;
  /** One for each followed body. */
  paths: Sample[][];
  verdict: Verdict;
}

export type Status =
  | { phase: 'ready' }
  | { phase: 'running'; attempt: Try; isHurried: boolean }
  /** `tick` is the one on screen, which is the deciding one until the player looks back. */
  | { phase: 'decided'; attempt: Try; isBest: boolean; tick: number };

interface SessionServices {
  save: Save;
  speaker: Pick<Speaker, 'play' | 'keepHumming'>;
  /** The game speed in the settings. */
  speed: ReadonlySignal<number>;
}

const TRIES_KEPT = 6;
/** The speed of a play-out that the player skips through. */
const HURRIED_SPEED = 8;
/** After a change the picture's clock goes on for this long, for what eases into place or dies away. */
const EASING_SECONDS = 1.2;

export function lastTickOf({ verdict }: Try): number {
  return ticks(verdict.seconds);
}

/** One experiment being played, try after try. Only its freed knobs reach the run, and only a medal the save. */
export class ExperimentSession {
  readonly values;
  readonly status = signal<Status>({ phase: 'ready' });
  /** The latest ones that have been decided, oldest first. */
  readonly tries = signal<readonly Try[]>([]);
  /** The name of the knob that left and right turn. */
  readonly chosenKnob;
  /** As far as the file shows it. */
  readonly prediction: ReadonlySignal<Sample[][]>;
  readonly survey: Survey;
  playout: Playout;
  private easingLeft = EASING_SECONDS;

  constructor(
    readonly experiment: Experiment,
    readonly loaded: LoadedGame,
    private readonly services: SessionServices,
  ) {
    this.values = signal(experiment.startValues);
    this.chosenKnob = signal(Object.keys(experiment.knobs)[0] ?? '');
    this.survey = surveyOf(experiment);
    this.prediction = computed(() =>
      measure(experiment.play(this.values.value), experiment.file.prediction),
    );
    this.playout = this.showTick(0);
    loaded.presenter.onEvent = (event) => services.speaker.play(loaded.presentation.sound(event));
  }

  /** Whether the picture would be the same in the next frame. */
  get isStill(): boolean {
    return this.status.value.phase !== 'running' && this.easingLeft <= 0;
  }

  /** Sets knobs, each to its nearest step. Any change goes back to the frozen moment. */
  turn(changes: Tuning): void {
    const values = { ...this.values.value };
    let share: number | null = null;
    for (const [name, knob] of Object.entries(this.experiment.knobs)) {
      const wanted = changes[name];
      if (wanted === undefined) continue;
      const value = snapped(knob, wanted);
      if (value !== values[name]) share = placeOf(knob, value);
      values[name] = value;
    }
    if (share === null) return;
    this.services.speaker.play(knobSound(share));
    batch(() => {
      this.values.value = values;
      this.reset();
    });
  }

  step(name: string, steps: number): void {
    const [knob, value] = [this.experiment.knobs[name], this.values.value[name]];
    if (knob && value !== undefined) this.turn({ [name]: value + steps * knob.step });
  }

  /** Goes back to the frozen moment, with the knobs as they are. */
  reset(): void {
    this.playout = this.showTick(0);
    this.status.value = { phase: 'ready' };
  }

  run(): void {
    const { experiment } = this;
    const [values, tries] = [this.values.value, this.tries.value];
    const ahead = experiment.play(values);
    const attempt = tries.find((each) => isSameTuning(each.values, values)) ?? {
      number: (tries.at(-1)?.number ?? 0) + 1,
      values,
      paths: measure(ahead, experiment.file.seconds),
      verdict: ahead.finish(),
    };
    this.playout = this.showTick(0);
    this.services.speaker.play(MENU_SOUNDS.resume);
    this.status.value = { phase: 'running', attempt, isHurried: false };
  }

  hurry(): void {
    const status = this.status.value;
    if (status.phase === 'running') this.status.value = { ...status, isHurried: true };
  }

  /** Shows any tick of the try that has been decided. */
  scrub(wanted: number): void {
    const status = this.status.value;
    if (status.phase !== 'decided') return;
    const tick = clamp(Math.round(wanted), 0, lastTickOf(status.attempt));
    this.playout = this.showTick(tick);
    this.status.value = { ...status, tick };
  }

  advance(seconds: number): void {
    const { presenter, presentation } = this.loaded;
    const { speaker, speed } = this.services;
    const status = this.status.value;
    if (status.phase !== 'running') {
      presenter.time += clamp(this.easingLeft, 0, seconds);
      this.easingLeft -= seconds;
      return;
    }
    const { attempt, isHurried } = status;
    const { run } = this.playout;
    const pace = isHurried ? HURRIED_SPEED : this.survey.speed * speed.value;
    // It stops on the deciding tick, however long the frame is.
    const left = (lastTickOf(attempt) - run.ticks) * TICK_SECONDS;
    presenter.advance(Math.min(seconds, left / pace), Infinity, pace);
    // The game's lasting noises, without its music, which a few seconds would only chop up.
    const noises = { keepPlaying: () => {}, keepHumming: speaker.keepHumming.bind(speaker) };
    presentation.soundtrack?.(noises, run.state, run.tuning);
    if (this.playout.verdict) this.decide(attempt, this.playout.verdict);
  }

  private decide(attempt: Try, { medal }: Verdict): void {
    const { save, speaker } = this.services;
    const tries = this.tries.value;
    const isBest = awardMedal(save, this.experiment.entry, medal);
    this.easingLeft = EASING_SECONDS;
    speaker.play(verdictSound(medal));
    batch(() => {
      if (!tries.includes(attempt)) this.tries.value = [...tries, attempt].slice(-TRIES_KEPT);
      this.status.value = { phase: 'decided', attempt, isBest, tick: lastTickOf(attempt) };
    });
  }

  /** Puts a new play-out on the view, and plays it in silence up to `tick`. */
  private showTick(tick: number): Playout {
    const playout = this.experiment.play(this.values.value);
    while (playout.run.ticks < tick && !playout.verdict) playout.tick();
    this.loaded.presenter.load(playout);
    this.easingLeft = EASING_SECONDS;
    return playout;
  }
}
