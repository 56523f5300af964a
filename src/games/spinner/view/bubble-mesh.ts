import { Vector4, type Vector3Like } from 'three';
import lightShader from '../../../../shaders/games/spinner/bubble-light.frag?raw';
import glassShader from '../../../../shaders/games/spinner/bubble.frag?raw';
import vertexShader from '../../../../shaders/games/spinner/bubble.vert?raw';
import { Instances } from '../../../render/modelling/instances';
import { AS_LIGHT } from '../../../render/modelling/quads';
import { BUBBLE_TINTS } from './palette';
import { paintSymbols } from './symbols';
import type { SceneBuilder } from './scene-builder';

/** A full tank, with as much again to spare for what flies, falls and pops. */
const CAPACITY = 640;
const HIT_COUNT = 4;

export interface BubbleInstance extends Vector3Like {
  size: number;
  colour: number;
  /** Of its symbol, in radians. */
  lean: number;
  /** From 0 to -1 as it flares, and then from 0 to 1 as it pops. */
  popped: number;
  /** How much it feels the hits, or from 0 to -1 as it fades in a fall. */
  wobble: number;
}

/** Every bubble on screen in one draw, and the light that they throw in a second. */
export class BubbleMesh {
  /** Where each recent hit was, how many seconds ago, and how hard. */
  readonly hits = Array.from({ length: HIT_COUNT }, () => new Vector4());
  private readonly instances: Instances;
  private readonly values = new Float32Array(8);

  constructor(builder: SceneBuilder) {
    const uniforms = {
      palette: { value: BUBBLE_TINTS },
      hits: { value: this.hits },
      symbols: { value: paintSymbols() },
    };
    const defines = { COLOUR_COUNT: BUBBLE_TINTS.length, HIT_COUNT };
    const shared = { vertexShader, uniforms, defines, transparent: true, depthWrite: false };
    const glass = builder.material({
      ...shared,
      fragmentShader: glassShader,
      premultipliedAlpha: true,
    });
    this.instances = new Instances(CAPACITY, ['place', 'look'], glass);
    builder.addLayer(this.instances.mesh, 'bubbles');

    const light = builder.material({
      ...shared,
      fragmentShader: lightShader,
      defines: { ...defines, ON_BACK_PANE: true },
      ...AS_LIGHT,
    });
    builder.addLayer(this.instances.drawnWith(light), 'backPane');
  }

  add({ x, y, z, size, colour, lean, popped, wobble }: BubbleInstance): void {
    const { values } = this;
    values[0] = x;
    values[1] = y;
    values[2] = z;
    values[3] = size;
    values[4] = colour;
    values[5] = lean;
    values[6] = popped;
    values[7] = wobble;
    this.instances.putAll(values);
  }

  commit(): void {
    this.instances.commit();
  }
}
