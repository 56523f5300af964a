// Where a run's pieces were and how it stood, at any tick. A ghost only reads this, so it follows
// pauses, rewinds and restarts with no run of its own.
import type { Recording } from '../recordings/recording';
import type { Tallied } from '../save/scores';
import { itemAt } from '../sim/data';
import { clamp, distance, lerp } from '../sim/math';
import type { Body } from '../sim/rules';
import type { Run } from '../sim/run';

export type Piece = Pick<Body, 'id' | 'x' | 'y' | 'radius' | 'height'>;

const SAMPLE_TICKS = 6;
/** A longer run is sampled less often. */
const MOST_SAMPLES = 60_000;
/** A piece that crosses this share of the field between two samples has been put there. */
const JUMP = 0.3;

interface Samples<Value> {
  every: number;
  values: Value[];
}

/** The player's character, or else everything that the player sends off, such as balls. */
function piecesOf({ bodies, labKit }: Run): Body[] {
  const player = bodies.find(({ id }) => id === 'player');
  return player ? [player] : bodies.filter(({ kind }) => labKit.movable[kind]?.add);
}

export class Track {
  private constructor(
    /** The run's last tick. */
    public end: number,
    private readonly fieldSize: number,
    private readonly pieces: Samples<readonly Piece[]>,
    private readonly standings: Samples<Tallied>,
  ) {}

  /** Call `note` at each tick of the run, from 0. Its input may end it sooner than `claimedEnd`. */
  static empty(claimedEnd: number, { rules: { field } }: Run): Track {
    const every = Math.max(SAMPLE_TICKS, Math.ceil(claimedEnd / MOST_SAMPLES));
    const size = Math.max(field.width, field.height);
    return new Track(0, size, { every, values: [] }, { every, values: [] });
  }

  /** From the coarse series that outlast the rules. `sample` is any run of the game. */
  static ofTrace({ ticks, trace, scores }: Recording, sample: Run): Track {
    const { width, height } = sample.rules.field;
    const radius = piecesOf(sample)[0]?.radius ?? 0;
    const pieces = trace?.values.map((place) => (place ? [{ id: '', ...place, radius }] : []));
    return new Track(
      ticks,
      Math.max(width, height),
      { every: trace?.every ?? ticks, values: pieces ?? [] },
      { every: scores?.every ?? ticks, values: scores?.values.map((score) => ({ score })) ?? [] },
    );
  }

  get hasPieces(): boolean {
    return this.pieces.values.some((each) => each.length > 0);
  }

  note(run: Run): void {
    this.end = run.ticks;
    if (run.ticks % this.pieces.every !== 0) return;
    const { score, against } = run.rules.summary(run.state);
    this.standings.values.push({ score, against });
    this.pieces.values.push(
      piecesOf(run).map(({ id, x, y, radius, height }) => ({ id, x, y, radius, height })),
    );
  }

  /** Undefined if the recording has no score curve. */
  standingAt(tick: number): Tallied | undefined {
    const { every, values } = this.standings;
    return values[clamp(Math.floor(tick / every), 0, values.length - 1)];
  }

  /** After its end they stay where they were. */
  piecesAt(tick: number): readonly Piece[] {
    const { every, values } = this.pieces;
    if (values.length === 0) return [];
    const place = clamp(tick / every, 0, values.length - 1);
    const [before, after] = [itemAt(values, Math.floor(place)), itemAt(values, Math.ceil(place))];
    return before.map((from) => {
      const to = this.follow(from, after) ?? from;
      const mix = (axis: 'x' | 'y' | 'height'): number =>
        lerp(from[axis] ?? 0, to[axis] ?? 0, place % 1);
      return { ...from, x: mix('x'), y: mix('y'), height: mix('height') };
    });
  }

  /** The pieces that left the field in this span of ticks, each as it was last seen. */
  goneBetween(from: number, to: number): { piece: Piece; tick: number }[] {
    const { every, values } = this.pieces;
    const first = Math.max(0, Math.ceil(from / every));
    const span = values.slice(first, Math.floor(to / every) + 1);
    return span
      .slice(0, -1)
      .flatMap((pieces, index) =>
        pieces
          .filter(({ id }) => !span[index + 1]?.some((each) => each.id === id))
          .map((piece) => ({ piece, tick: (first + index) * every })),
      );
  }

  /** The same piece among those of a moment nearby, unless it has gone or jumped. */
  follow(piece: Piece, among: readonly Piece[]): Piece | undefined {
    return among.find(
      (each) => each.id === piece.id && distance(each, piece) < JUMP * this.fieldSize,
    );
  }
}
