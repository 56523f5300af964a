// The lab's trick, done for real: the run's own history is rewound, and its own knob is turned.
import type { VNode } from 'preact';
import type { Speaker } from '../../audio/speaker';
import type { Rescue, RescueStep } from '../../games/contract/tour';
import { placeOf, valueAt } from '../../lab/scale';
import type { LoadedGame } from '../../session/game-loader';
import { History } from '../../sim/history';
import type { KnobSpec } from '../../sim/knobs';
import { lerp, smoothstep } from '../../sim/math';
import type { Run } from '../../sim/run';
import { TICK_SECONDS } from '../../sim/time';
import { paceAt, type Director, type Framing } from '../director';
import { RescuePanel } from './panel';
import { drawRescue, predict, type Prediction } from './paths';
import { REWIND_SOUND, SAVED_SOUND, sliderSound } from './sounds';
import type { FoundRescue } from './take';

/** Of the steps that go by the clock. The others end at the loss and at the save. */
const SECONDS = { lost: 1.5, rewind: 2, tune: 4.2, saved: 3.5 };
/** The slider moves between these shares of its step, so that both paths can be looked at. */
const SLIDE = { from: 0.15, to: 0.8 };
const RETRY_PACE = 0.5;
/** The camera's move takes about as long as the scene. */
const MOVE_SECONDS = 18;

export class RescueDirector implements Director {
  readonly playable: History;
  readonly run: Run;
  readonly knob: KnobSpec;
  step: RescueStep = 'play';
  /** From the moment that time runs back to: with the usual tuning, and with the slider's. */
  usual: Prediction | null = null;
  tuned: Prediction | null = null;
  private elapsed = 0;
  private inStep = 0;

  constructor(
    private readonly loaded: LoadedGame,
    readonly rescue: Rescue,
    readonly found: FoundRescue,
    private readonly speaker: Pick<Speaker, 'play'>,
  ) {
    this.run = found.run;
    this.playable = new History(found.run);
    this.knob = loaded.rules.knobs[rescue.knob] as KnobSpec;
  }

  get value(): number {
    return this.run.tuning[this.rescue.knob] ?? this.knob.default;
  }

  get secondsRewound(): number {
    return (this.found.lostAt - this.run.ticks) * TICK_SECONDS;
  }

  get framing(): Framing {
    const { words, move } = this.rescue;
    return {
      caption: words[this.step][1],
      move,
      progress: smoothstep(this.elapsed / MOVE_SECONDS),
    };
  }

  get isPlaying(): boolean {
    return ['play', 'retry', 'saved'].includes(this.step);
  }

  get isDone(): boolean {
    return this.step === 'saved' && this.inStep >= SECONDS.saved;
  }

  advance(seconds: number): void {
    const { run, found, step } = this;
    const { presenter } = this.loaded;
    this.elapsed += seconds;
    this.inStep += seconds;
    if (step === 'play') {
      presenter.advance(seconds * paceAt(run.ticks, [found.lostAt]));
      if (run.ticks >= found.lostAt) this.lose();
    } else if (step === 'retry') {
      presenter.advance(seconds * Math.min(RETRY_PACE, paceAt(run.ticks, [found.savedAt])));
      if (run.ticks >= found.savedAt) this.enter('saved', SAVED_SOUND);
    } else if (step === 'saved') {
      presenter.advance(seconds * paceAt(run.ticks, [found.savedAt]));
    } else {
      const share = this.inStep / SECONDS[step];
      if (step === 'lost') presenter.time += seconds;
      if (step === 'rewind')
        this.seek(Math.round(lerp(found.lostAt, found.tick, smoothstep(share))));
      if (step === 'tune') this.slide(smoothstep((share - SLIDE.from) / (SLIDE.to - SLIDE.from)));
      if (share < 1) return;
      if (step === 'lost') this.enter('rewind', REWIND_SOUND);
      else this.enter(step === 'rewind' ? 'tune' : 'retry');
    }
  }

  /** The player is given the second chance, and never the ball that is bound to drain. */
  prepareHandOver(): void {
    while (this.step === 'play') this.advance(SECONDS.lost);
    if (this.isPlaying) return;
    this.seek(this.found.tick);
    this.slide(1);
    this.enter('retry');
  }

  drawOver(): void {
    drawRescue(this.loaded, this, this.step === 'saved' ? Math.max(0, 1 - this.inStep / 1.5) : 1);
  }

  overlay(hasCaptions: boolean): VNode {
    return <RescuePanel director={this} hasCaptions={hasCaptions} />;
  }

  private enter(step: RescueStep, sound?: typeof REWIND_SOUND): void {
    this.step = step;
    this.inStep = 0;
    if (sound) this.speaker.play(sound);
  }

  private lose(): void {
    this.usual = predict(this.playable.playback(this.found.tick).run, this.rescue);
    this.enter('lost');
  }

  private seek(tick: number): void {
    this.playable.seek(tick);
    this.loaded.presenter.cut();
  }

  private slide(share: number): void {
    const { knob, run, rescue, found } = this;
    const place = lerp(placeOf(knob, knob.default), placeOf(knob, found.value), share);
    const value = valueAt(knob, place);
    if (value === this.value) return;
    run.tuning[rescue.knob] = value;
    this.tuned = predict(run, rescue);
    this.speaker.play(sliderSound(place));
  }
}
