// A puzzle's gauges: the shots left for gold, the colours to come, and the circle that a blob must keep within.
import { Color } from 'three';
import { itemAt } from '../../../sim/data';
import { TAU } from '../../../sim/math';
import { fork } from '../rules/forecast';
import { puzzleOf } from '../rules/puzzle/mode';
import type { PuzzleFile } from '../rules/puzzle/schema';
import type { Mode } from '../rules/state';
import type { Bubbles } from './bubbles';
import type { Marks } from './marks';
import { GOLD } from './palette';
import { drawGauge } from './ports';
import { FRAME, type Moment } from './scene-builder';

const QUEUE = { count: 4, left: 3.35, gap: 0.72, size: 0.62 };
const TINTS = { gold: new Color(GOLD), room: new Color('#ffffff') };
/** The circle shows once the next cell out would be beyond it. */
const ROOM = { warning: 1, dots: 72 };

export class PuzzleMarks {
  private coming = { key: '', colours: [] as number[] };

  constructor(
    private readonly file: PuzzleFile,
    private readonly mode: Mode,
    private readonly marks: Marks,
    private readonly bubbles: Bubbles,
  ) {}

  draw(moment: Moment): void {
    const { par, shots: most } = this.file;
    const { shots, undos } = puzzleOf(moment.state);
    const left = undos > 0 || shots > par ? null : par - shots;
    drawGauge(this.marks, TINTS.gold, left, par, moment.flash('fire', 0.6));
    const colours = this.comingColours(moment);
    const slide = moment.flash('fire', 0.17);
    // The gun and the rack hold the next two shots.
    for (let place = 0; place < Math.min(QUEUE.count, most - shots - 2); place++) {
      const x = QUEUE.left + (place + slide) * QUEUE.gap;
      this.bubbles.drawWaiting(x, FRAME.middle - 0.05, itemAt(colours, place), QUEUE.size);
    }
    this.drawRooms(moment);
  }

  /** Dealt from a copy, so that it skips what the rules would. */
  private comingColours({ state }: Moment): number[] {
    const key = [puzzleOf(state).dealt, state.blobs.map(({ inertia }) => inertia)].join();
    if (key !== this.coming.key) {
      const copy = fork(state);
      this.coming = {
        key,
        colours: Array.from({ length: QUEUE.count }, () => this.mode.deal(copy)),
      };
    }
    return this.coming.colours;
  }

  private drawRooms({ state }: Moment): void {
    this.marks.pen(TINTS.room, 0.16);
    for (const [index, { x, y, reach }] of state.blobs.entries()) {
      const room = itemAt(this.mode.layout.rooms, index);
      for (let dot = 0; dot < ROOM.dots && reach > room - ROOM.warning; dot++) {
        const angle = (dot * TAU) / ROOM.dots;
        this.marks.draw(
          'DOT',
          x + (room + 0.5) * Math.cos(angle),
          y + (room + 0.5) * Math.sin(angle),
          0.05,
        );
      }
    }
  }
}
