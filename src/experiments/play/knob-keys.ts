import { chime } from '../../audio/menu-sounds';
import type { Commands } from '../../input/commands';
import { neighbour } from '../../ui/navigation/focus';
import type { Services } from '../../ui/services';
import type { ExperimentSession } from './session';

/** A held direction goes a step further after each of so many repeats, up to this share of the range at a time. */
const SPEED_UP = { repeats: 8, mostShare: 1 / 25 };
/** A gamepad does not say that a press is a repeat, but nobody presses this fast. In seconds. */
const PAD_REPEAT = 0.135;

/** Works the knobs by steps: up and down choose one, left and right turn it, and holding speeds up. */
export class KnobKeys {
  readonly commands: Commands = {
    left: () => this.step(-1),
    right: () => this.step(1),
    up: () => this.choose(-1),
    down: () => this.choose(1),
  };
  private repeats = 0;
  private sinceStep = Infinity;

  constructor(
    private readonly session: ExperimentSession,
    private readonly services: Pick<Services, 'devices' | 'speaker'>,
  ) {}

  advance(seconds: number): void {
    this.sinceStep += seconds;
  }

  step(direction: number, isRepeat = this.isPadRepeating): void {
    const name = this.session.chosenKnob.value;
    const knob = this.session.experiment.knobs[name];
    if (!knob) return;
    this.repeats = isRepeat ? this.repeats + 1 : 0;
    this.sinceStep = 0;
    const most = Math.ceil((SPEED_UP.mostShare * (knob.max - knob.min)) / knob.step);
    const steps = Math.min(most, 1 + Math.floor(this.repeats / SPEED_UP.repeats));
    this.session.step(name, direction * steps);
  }

  private get isPadRepeating(): boolean {
    return this.services.devices.current.value === 'pad' && this.sinceStep < PAD_REPEAT;
  }

  private choose(step: number): void {
    const { chosenKnob, experiment } = this.session;
    const names = Object.keys(experiment.knobs);
    if (names.length === 1) return this.step(-step);
    chosenKnob.value = neighbour(names, names.indexOf(chosenKnob.value), step);
    chime(this.services.speaker);
  }
}
