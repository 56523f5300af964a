// All that a run is given from its first tick on, as a list of changes. With its setup, that plays it again.
import { clone, itemAt } from './data';
import { emptyInput, type Input } from './input';
import type { Tuning } from './knobs';
import type { Placement } from './placement';
import type { Position, Run } from './run';
import { ticks } from './time';

export const SCORE_TICKS = ticks(2);

/** `tick` is the run's count of ticks when it takes effect. */
export type Change = { tick: number } & (
  | { type: 'hold'; player: number; action: string; isDown: boolean }
  /** `pressed` is not what the holds imply, as for a tap that is over within the tick. */
  | { type: 'press'; player: number; action: string }
  | { type: 'stick'; player: number; x: number; y: number }
  | { type: 'point'; x: number; y: number }
  | { type: 'tune'; knob: string; value: number }
  | { type: 'place'; placement: Placement }
);

export type Given = Pick<Position, 'inputs' | 'tuning' | 'placements'>;

export function applyChange(to: Given, change: Change): void {
  const input = itemAt(to.inputs, 'player' in change ? change.player : 0);
  switch (change.type) {
    case 'hold':
      input.held[change.action] = input.pressed[change.action] = change.isDown;
      break;
    case 'press':
      input.pressed[change.action] = !input.pressed[change.action];
      break;
    case 'stick':
      input.stick.x = change.x;
      input.stick.y = change.y;
      break;
    case 'point':
      input.pointer = { x: change.x, y: change.y };
      break;
    case 'tune':
      to.tuning[change.knob] = change.value;
      break;
    case 'place':
      to.placements = [...(to.placements ?? []), change.placement];
  }
}

export class Tape {
  /** What the changes so far add up to. */
  last: Given;
  /** At tick 0 and after each `SCORE_TICKS`. It stays short if the tape did not see the first ticks played. */
  scores: number[] = [];
  /** How many of the first changes are packed in storage, and how many of those `changes` still lacks. */
  packed = 0;
  missing = 0;

  /** `changes` are those of the ticks that the run has played already. If some are missing, `base` is what all add up to. */
  constructor(
    private readonly run: Run,
    public changes: Change[] = [],
    private readonly base?: Given,
  ) {
    this.last = this.sum();
  }

  /** Call once a tick's input is settled, before it is played. */
  note(): void {
    const { ticks: tick, inputs, tuning, placements, rules, state } = this.run;
    if (tick === this.scores.length * SCORE_TICKS) this.scores.push(rules.summary(state).score);
    for (let player = 0; player < inputs.length; player++) this.noteInput(player, tick);
    const { pointer } = itemAt(inputs, 0);
    if (pointer) this.add({ tick, type: 'point', x: pointer.x, y: pointer.y });
    for (const knob in tuning) {
      if (tuning[knob] !== this.last.tuning[knob])
        this.add({ tick, type: 'tune', knob, value: tuning[knob] as number });
    }
    for (const placement of placements) this.changes.push({ tick, type: 'place', placement });
  }

  /** Call when the run plays on from an earlier tick. */
  dropFuture(): void {
    this.changes.length = this.changes.findLastIndex(({ tick }) => tick < this.run.ticks) + 1;
    this.packed = Math.min(this.packed, this.missing + this.changes.length);
    this.scores.splice(Math.ceil(this.run.ticks / SCORE_TICKS));
    this.last = this.sum();
  }

  private noteInput(player: number, tick: number): void {
    const { held, pressed, stick } = itemAt(this.run.inputs, player);
    const last = itemAt(this.last.inputs, player);
    for (const action in held) {
      const isDown = held[action] === true;
      // A stored tape may be older than the action.
      const isNew = isDown !== (last.held[action] === true);
      if (isNew) this.add({ tick, type: 'hold', player, action, isDown });
      if (pressed[action] !== (isNew && isDown)) this.add({ tick, type: 'press', player, action });
    }
    if (!Object.is(stick.x, last.stick.x) || !Object.is(stick.y, last.stick.y))
      this.add({ tick, type: 'stick', player, x: stick.x, y: stick.y });
  }

  private add(change: Change): void {
    this.changes.push(change);
    applyChange(this.last, change);
  }

  private sum(): Given {
    const { rules, setup, inputs } = this.run;
    const blank: Input[] = inputs.map(() => emptyInput(rules.actions));
    const tuning: Tuning = { ...setup.tuning };
    const given = clone(this.base ?? { inputs: blank, tuning });
    for (const change of this.changes) if (change.type !== 'place') applyChange(given, change);
    return given;
  }
}
