import { Vector4, type Camera, type Vector3Like } from 'three';
import lightShader from '../../../../shaders/games/spinner/bubble-light.frag?raw';
import surfacesChunk from '../../../../shaders/games/spinner/bubble-surfaces.glsl?raw';
import ballShader from '../../../../shaders/games/spinner/bubble.frag?raw';
import vertexShader from '../../../../shaders/games/spinner/bubble.vert?raw';
import { itemAt } from '../../../sim/data';
import { Instances } from '../../../render/modelling/instances';
import { AS_LIGHT } from '../../../render/modelling/quads';
import { PLAY_EYE } from './cameras';
import { BUBBLE_TINTS } from './palette';
import { paintSymbols, SYMBOL_DEFINES } from './symbols';
import type { SceneBuilder } from './scene-builder';

/** A full tank in all its layers, with room for what flies, falls and pops. */
const CAPACITY = 900;
const HIT_COUNT = 4;
/** From one layer of a blob to the next. */
const LAYER_GAP = 0.82;
/** Nearer than this to the player's eye, a camera sees only the front layer. */
const HEAD_ON = 0.4;

/** A swimmer is a creature without its bubble. */
const TYPES = { plain: 0, ice: 1, wild: 2, bomb: 3, stone: 4, creature: 5, pearl: 6, swimmer: 7 };

export interface BubbleInstance extends Vector3Like {
  size: number;
  colour: number;
  type: keyof typeof TYPES;
  /** Varies its grain. */
  id: number;
  /** Of its symbol, in radians. */
  lean: number;
  /** From 0 to -1 as it flares, and then from 0 to 1 as it pops. */
  popped: number;
  /** How much it feels the hits, or from 0 to -1 as it fades in a fall. */
  wobble: number;
  /** How far it is brought toward the player's eye, and whether more lie behind it, as far again past `z`. */
  bulge: number;
  isBacked: boolean;
}

/** One instance's attributes, as bubble.vert has them, and how far it is from the camera. */
interface Ball {
  values: Float32Array;
  depth: number;
}

/**
 * Every bubble on screen in one draw, and the light that they throw in a second. A blob is given
 * depth along the player's lines of sight, so that from there each bubble is just where it collides.
 */
export class BubbleMesh {
  /** Where each recent hit was, how many seconds ago, and how hard. */
  readonly hits = Array.from({ length: HIT_COUNT }, () => new Vector4());
  private readonly instances: Instances;
  private readonly balls = Array.from({ length: CAPACITY }, (): Ball => ({
    values: new Float32Array(12),
    depth: 0,
  }));
  private count = 0;

  constructor(builder: SceneBuilder) {
    const uniforms = {
      palette: { value: BUBBLE_TINTS },
      hits: { value: this.hits },
      symbols: { value: paintSymbols() },
    };
    const defines = {
      COLOUR_COUNT: BUBBLE_TINTS.length,
      HIT_COUNT,
      ...SYMBOL_DEFINES,
      ...Object.fromEntries(
        Object.entries(TYPES).map(([name, code]) => [name.toUpperCase(), code]),
      ),
      // Classic does not pay for the types that it lacks.
      HAS_TYPES: builder.puzzle !== null,
    };
    const shared = { vertexShader, uniforms, defines, transparent: true, depthWrite: false };
    const glass = builder.material({
      ...shared,
      fragmentShader: surfacesChunk + ballShader,
      premultipliedAlpha: true,
    });
    this.instances = new Instances(CAPACITY, ['place', 'look', 'form'], glass);
    builder.addLayer(this.instances.mesh, 'bubbles');

    const light = builder.material({
      ...shared,
      fragmentShader: lightShader,
      defines: { ...defines, ON_BACK_PANE: true },
      ...AS_LIGHT,
    });
    builder.addLayer(this.instances.drawnWith(light), 'backPane');
  }

  clear(): void {
    this.count = 0;
  }

  add(instance: BubbleInstance): void {
    const layers = instance.isBacked ? Math.round((2 * instance.bulge) / LAYER_GAP) : 0;
    for (let layer = 0; layer <= layers && this.count < CAPACITY; layer++) {
      const { values } = itemAt(this.balls, this.count++);
      const forward = instance.bulge - layer * LAYER_GAP;
      const scale = 1 - forward / PLAY_EYE.z;
      values[0] = PLAY_EYE.x + (instance.x - PLAY_EYE.x) * scale;
      values[1] = PLAY_EYE.y + (instance.y - PLAY_EYE.y) * scale;
      values[2] = instance.z + forward;
      values[3] = instance.size * scale;
      values[4] = instance.colour;
      values[5] = instance.lean;
      values[6] = instance.popped;
      values[7] = instance.wobble;
      values[8] = TYPES[instance.type];
      values[9] = (instance.id % 64) * 1.7;
      values[10] = layer;
    }
  }

  /** Call once the camera is placed. From the side the balls overlap, and are drawn furthest first. */
  commit({ position, matrixWorld: { elements: axes } }: Camera): void {
    const { balls, count, instances } = this;
    const isHeadOn = position.distanceTo(PLAY_EYE) < HEAD_ON;
    const shown = isHeadOn ? balls : balls.slice(0, count);
    if (!isHeadOn) {
      for (const ball of shown) {
        ball.depth = 0;
        for (let axis = 0; axis < 3; axis++)
          ball.depth -= itemAt(ball.values, axis) * itemAt(axes, 8 + axis);
      }
      shown.sort((a, b) => b.depth - a.depth);
    }
    for (let index = 0; index < count; index++) {
      const { values } = itemAt(shown, index);
      if (!isHeadOn || values[10] === 0) instances.putAll(values);
    }
    instances.commit();
  }
}
