// The sign over the far edge: the train and its worth, the chain, and the clock and medals.
import { Color, Group } from 'three';
import { formatScore, formatTime } from '../../../../platform/format';
import { TurningScenery } from '../../../../render/camera/turning-scenery';
import { MeshBatch, neon, type Finish } from '../../../../render/modelling/mesh-batch';
import { mirrored, ORIGIN, points } from '../../../../render/modelling/outlines';
import { slab } from '../../../../render/modelling/solids';
import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import { TICK_SECONDS } from '../../../../sim/time';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/board';
import { CHAIN_TICKS, chainProgress, levelOf } from '../../rules/rush/chain';
import { COUNTDOWN_SECONDS, medalFor } from '../../rules/rush/clock';
import { feastWorth } from '../../rules/rush/feast';
import type { RushBoard } from '../../rules/rush/plan';
import { finishesOf } from '../frame';
import { GOLD, WARNING } from '../palette';
import { MEDAL_COLOURS, hueAt } from './colours';
import type { Builder, Layers, Moment } from './layers';
import { cachedFormat, Lettering } from './lettering';

/** `z` and `y` are those of its foot, and `top` is its height along its face. */
export const SIGN = { x: 0, y: HALF_HEIGHT + 0.65, z: 0.32, tilt: 0.62, top: 2.1 };
export const TURNED_SIGN = { x: HALF_WIDTH + 0.9, y: 0, z: 0.6, scale: 0.9, pitch: -0.3 };
const MIDDLE = points(-2.9, 0, 2.9, 0, 3.5, SIGN.top, -3.5, SIGN.top);
/** The wings are low, to stay under the host's toolbar. */
const WING = points(3.05, 0.05, 9.3, 0.05, 8.9, 1.02, 3.35, 1.02);
const LINKS = 28;
const WHITE = new Color('#ffffff');
const UNLIT = new Color('#24243c');
const RICH = new Color(GOLD);
const URGENT = new Color(WARNING);
const MEDALS = MEDAL_COLOURS.map((colour) => new Color(colour));

function buildPlates({ rim, lighting }: Builder): Group {
  const batch = new MeshBatch();
  const plate = (outline: Point[], edge: Finish): void => {
    batch.add(slab(outline, -0.3, -0.04), edge);
    batch.add(slab(inset(outline), -0.1, 0), { colour: '#0a0820', roughness: 1 });
  };
  plate(MIDDLE, neon(rim.ends, 1.6));
  for (const side of [-1, 1])
    plate(mirrored(WING, side), { ...finishesOf(rim).trim, metalness: 0.3 });
  return new Group().add(batch.mesh(lighting.surface()));
}

/** Each corner of a plate, moved in by the width of its border. */
function inset(outline: Point[]): Point[] {
  const middle = outline.reduce((sum, { x }) => sum + x, 0) / outline.length;
  return outline.map(({ x, y }) => ({
    x: x - 0.08 * Math.sign(x - middle),
    y: y + (y < 0.5 ? 0.06 : -0.06),
  }));
}

export class Scoreboard {
  private readonly letters: Lettering;
  private readonly label: Color;
  private readonly colour = new Color();
  private readonly texts = {
    level: cachedFormat((level) => `×${level}`),
    count: cachedFormat(String),
    worth: cachedFormat((count) => formatScore(feastWorth(count))),
    clock: cachedFormat(formatTime),
  };

  constructor(
    builder: Builder,
    { glyphs }: Layers,
    private readonly board: RushBoard,
  ) {
    this.letters = new Lettering(builder, glyphs, true);
    this.label = new Color(builder.rim.sides);
    const sign = buildPlates(builder).add(this.letters.mesh).rotateX(SIGN.tilt);
    sign.position.copy(SIGN);
    builder.addTurning(new TurningScenery([sign], SIGN, TURNED_SIGN));
  }

  draw(moment: Moment): void {
    this.drawTrain(moment);
    this.drawChain(moment);
    this.drawClock(moment);
    this.letters.commit();
  }

  private pen(colour: Color): Lettering {
    return this.letters.moveTo(ORIGIN, 0.03, colour);
  }

  /** Under power it counts what has been eaten. */
  private drawTrain(moment: Moment): void {
    const { power, feast, train } = moment.state;
    const count = power > 0 ? feast : train;
    const swell = 1 + 0.25 * moment.flash(power > 0 ? 'eaten' : 'wake', 0.3);
    this.pen(this.label).write(power > 0 ? 'FEAST' : 'TRAIN', 0.3, -8.2, 0.55);
    this.pen(WHITE).write(this.texts.count(count), 0.68 * swell, -6.95, 0.55);
    this.pen(count > 0 ? RICH : UNLIT).write(this.texts.worth(count), 0.6, -4.85, 0.55);
  }

  private drawChain(moment: Moment): void {
    const { state } = moment;
    const { colour } = this;
    const swell = 1 + 0.3 * moment.flash('chainUp', 0.5);
    this.pen(WHITE).write('CHAIN', 0.6, -1.6, 1.3);
    colour.lerpColors(RICH, URGENT, moment.flash('chainLost', 1));
    this.pen(colour).write(this.texts.level(levelOf(state)), 1.25 * swell, 1.4, 1.3);
    // The links dim as the chain is about to break.
    const life = 0.15 + 0.85 * Math.min(1, (1.5 * state.chain.left) / CHAIN_TICKS);
    const lit = chainProgress(state) * LINKS;
    for (let link = 0; link < LINKS; link++)
      this.pen(link < lit ? hueAt(link / LINKS, colour).multiplyScalar(life) : UNLIT).write(
        '|',
        0.3,
        (link - (LINKS - 1) / 2) * 0.19,
        0.38,
      );
  }

  private drawClock(moment: Moment): void {
    const { clock, score } = moment.state;
    const seconds = Math.ceil(clock * TICK_SECONDS);
    const alarm = Math.max(moment.flash('countdown', 0.5), moment.flash('caught', 1.5));
    this.colour.lerpColors(
      WHITE,
      URGENT,
      seconds <= COUNTDOWN_SECONDS ? 1 : Math.min(1, 3 * alarm),
    );
    this.pen(this.label).write('TIME', 0.3, 4.1, 0.55);
    this.pen(this.colour).write(this.texts.clock(seconds), 0.72 * (1 + 0.2 * alarm), 5.8, 0.55);
    const won = medalFor(this.board, score);
    for (let medal = 0; medal < MEDALS.length; medal++) {
      const [x, size] = [7.4 + medal * 0.54, 0.44 + 0.3 * moment.flash('medal', 0.8, medal + 1)];
      this.pen(itemAt(MEDALS, medal)).write('o', size, x, 0.55);
      if (medal >= won) this.pen(UNLIT).write('o', size - 0.07, x, 0.55);
    }
  }
}
