import { Color, MathUtils } from 'three';
import inkShader from '../../../../../shaders/games/chomp/ink.frag?raw';
import lacquerChunk from '../../../../../shaders/games/chomp/lacquer.glsl?raw';
import vertexShader from '../../../../../shaders/games/chomp/rush/fruit.vert?raw';
import propShader from '../../../../../shaders/games/chomp/rush/prop.frag?raw';
import { formatScore } from '../../../../platform/format';
import { itemAt } from '../../../../sim/data';
import type { Point } from '../../../../sim/math';
import { levelOf } from '../../rules/rush/chain';
import { FRUIT_RADIUS, ORB_RADIUS } from '../../rules/rush/sizes';
import { RIPENING_TICKS, WORTH } from '../../rules/rush/trails';
import { Actor } from '../actor';
import { orbActor } from '../orb';
import { GOLD } from '../palette';
import { GLINT } from './glints';
import { fruitModels, FRUITS } from './fruit-models';
import type { Builder, Layers, Moment } from './layers';
import { cachedFormat } from './lettering';
import { RINGS } from './marks';

const ORB_COLOUR = new Color(GOLD);
const FRUIT_COLOURS = FRUITS.map(({ colour }) => new Color(colour));
const SPARKLE = new Color('#ffe0b0');

/** The fruit and the orb. */
export class Prizes {
  private readonly fruit: Actor;
  private readonly orb: Actor;
  private readonly worth = cachedFormat(formatScore);

  constructor(
    builder: Builder,
    private readonly layers: Layers,
  ) {
    const shaders = { vertexShader, fragmentShader: lacquerChunk + propShader };
    this.fruit = new Actor(builder, fruitModels(), shaders, { inkShader, count: 2 });
    this.orb = orbActor(builder);
  }

  draw(moment: Moment): void {
    const { trails, orb, tick } = moment.state;
    for (let zone = 0; zone < trails.length; zone++) {
      const { fruit, turn, since } = itemAt(trails, zone);
      const kind = (turn - 1 + zone) % FRUITS.length;
      if (fruit) this.drawFruit(moment, fruit, kind, (tick - since) / RIPENING_TICKS);
    }
    if (orb) this.drawOrb(moment, orb);
    this.fruit.commit();
    this.orb.commit();
  }

  private drawLight(at: Point, colour: Color, size: number, time: number): void {
    const { marks, glows, glints } = this.layers;
    glows.pool(at, 3.2, colour, 0.7 * size);
    marks.ring(at, 3.2, RINGS.rays, colour, 0.14 * size);
    marks.shadow(at, 0.6 * size);
    glints.sparkle(at, 1.4, 1.4, SPARKLE, time);
  }

  private drawFruit({ state, time }: Moment, at: Point, kind: number, ripeness: number): void {
    const { fruit, layers } = this;
    const colour = itemAt(FRUIT_COLOURS, kind);
    const size = MathUtils.smoothstep(ripeness, 0, 0.6);
    const bounce = Math.sin(Math.PI * Math.min(1, ripeness));
    fruit.pose.set(0.5 * Math.sin(time * 1.7), 0, 0.2 * Math.sin(time * 2.3), 1 + 0.3 * bounce);
    fruit.mood.x = kind;
    fruit.add(at, 0.95 + 0.08 * Math.sin(time * 3) + bounce, FRUIT_RADIUS * size);
    this.drawLight(at, colour, size, time);
    layers.marks.ring(at, FRUIT_RADIUS + 0.2, RINGS.pad, colour, 1.6 * size);
    layers.letters
      .moveTo(at, 0, SPARKLE, size)
      .write(this.worth(WORTH.fruit * levelOf(state)), 0.5, 0, -0.75);
  }

  private drawOrb(moment: Moment, at: Point): void {
    const { marks, glints, pieceEffects } = this.layers;
    const size =
      MathUtils.smoothstep(moment.since('orb'), 0, 0.15) + 0.4 * moment.wobble('orb', 0.7, 3);
    const height = 0.85 + 0.15 * moment.pulse(0.7);
    this.orb.add(at, height, ORB_RADIUS * size);
    this.drawLight(at, ORB_COLOUR, size, moment.time);
    marks.ring(at, ORB_RADIUS + 0.4, RINGS.toothed, ORB_COLOUR, 1.4 * size);
    glints.add(at, height, 1.5, GLINT.soft, ORB_COLOUR, 0.4 * size);
    pieceEffects.beam(at, 0.9, ORB_COLOUR, 4 * moment.flash('orb', 0.8));
  }
}
