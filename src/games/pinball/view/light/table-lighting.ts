// Adds the baked light to a scene's lamps, and gives every material the table's way of shading.
import {
  Color,
  DataTexture,
  LinearFilter,
  type IUniform,
  type ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import partShader from '../../../../../shaders/games/pinball/part.frag?raw';
import partVertex from '../../../../../shaders/games/pinball/part.vert?raw';
import reflectionsChunk from '../../../../../shaders/games/pinball/reflections.glsl?raw';
import lightChunk from '../../../../../shaders/games/pinball/table-light.glsl?raw';
import lightMapChunk from '../../../../../shaders/render/light-map.glsl?raw';
import vertexShader from '../../../../../shaders/render/surface.vert?raw';
import { betweenFrames, type Work } from '../../../../platform/pacing';
import type { Point } from '../../../../sim/math';
import { vertexShadable } from '../../../../render/detail/scene-detail';
import { Lighting } from '../../../../render/effects/lighting';
import type { Quality } from '../../../../render/pipeline/quality';
import type { Renderer } from '../../../../render/renderer';
import { TABLE_AREA } from '../dimensions';
import type { Moment } from '../moment';
import { bakeLight, KEY_LEAN, type Bulb } from './bake';
import { COLUMNS, ROWS, type Caster } from './voxels';

const LAMP_REACH = 38;
const LAMP_COUNT = 512;
const MOST_BULBS = 96;
const RAYS = { full: { key: 12, sky: 24 }, simple: { key: 3, sky: 8 } };

/** The colours of the lamp overhead, of the room's light and of the bulbs under the plastics. */
export type LightColours = Record<'key' | 'room' | 'bulb', string>;

/** Open to all light, and with no bulb, until the bake is done. */
function unshaded(): DataTexture {
  const texture = new DataTexture(new Uint8Array([255, 255, 0, 0]));
  return Object.assign(texture, {
    minFilter: LinearFilter,
    magFilter: LinearFilter,
    needsUpdate: true,
  });
}

export class TableLighting extends Lighting<Moment> {
  private readonly bulbs: Bulb[] = [];
  private readonly baked = { floor: unshaded(), deck: unshaded() };
  private readonly shared: Record<string, IUniform>;
  private baking: Work<void> | null = null;

  /** `art` is the playfield's paint, which metal mirrors. */
  constructor(art: Texture, colours: LightColours) {
    super(TABLE_AREA, LAMP_REACH, LAMP_COUNT);
    this.shared = {
      art: { value: art },
      floorLight: { value: this.baked.floor },
      deckLight: { value: this.baked.deck },
      keyColour: { value: new Color(colours.key) },
      roomColour: { value: new Color(colours.room) },
      bulbColour: { value: new Color(colours.bulb) },
    };
  }

  /** A bulb that is always on, just above the playfield. Any beyond the limit are left out. */
  bulb({ x, y }: Point, strength = 1): void {
    if (this.bulbs.length < MOST_BULBS) this.bulbs.push({ x, y, strength });
  }

  override surface(map?: Texture): ShaderMaterial {
    const placing = vertexShader.replace('void main', 'void placeSurface');
    return vertexShadable(
      this.perPixel(partShader, map, {
        vertexShader: lightMapChunk + lightChunk + placing + partVertex,
      }),
    );
  }

  /** For a `MeshBatch` whose triangles are too large to be lit at their vertices. */
  perPixel(
    fragmentShader: string,
    map?: Texture,
    parameters: ShaderMaterialParameters = {},
  ): ShaderMaterial {
    const uniforms = { ...parameters.uniforms, map: { value: map } };
    const defines = { ...parameters.defines, HAS_MAP: Boolean(map) };
    return this.material({ vertexShader, ...parameters, fragmentShader, uniforms, defines });
  }

  /** Its fragment shader may use table-light.glsl and reflections.glsl too. */
  override material({
    fragmentShader,
    defines,
    uniforms,
    ...rest
  }: ShaderMaterialParameters): ShaderMaterial {
    return super.material({
      ...rest,
      fragmentShader: lightChunk + reflectionsChunk + fragmentShader,
      defines: { ...defines, KEY_LEAN: `vec2(${KEY_LEAN.x}, ${KEY_LEAN.y})` },
      uniforms: { ...this.shared, ...uniforms },
    });
  }

  /** Starts the bake, which goes on between frames. Its result stays in the page, so a lost context needs no other. */
  bake(casters: readonly Caster[], { detail }: Quality): void {
    this.baking = this.fillTextures(casters, detail.simpleShading);
    void betweenFrames(this.baking, new AbortController().signal);
  }

  /** For a caller that shows the table only once it is shaded. */
  *finishBake(): Work<void> {
    while (this.baking) yield void this.baking.next();
  }

  override prepare(renderer: Renderer): void {
    if (!renderer.hasFrameLoop) while (this.baking) this.baking.next();
    super.prepare(renderer);
  }

  private *fillTextures(casters: readonly Caster[], isSimple: boolean): Work<void> {
    try {
      const light = yield* bakeLight(casters, this.bulbs, isSimple ? RAYS.simple : RAYS.full);
      for (const level of ['floor', 'deck'] as const) {
        const texture = this.baked[level];
        // A texture's storage cannot change its size.
        texture.dispose();
        texture.image = { data: light[level], width: COLUMNS, height: ROWS };
        texture.needsUpdate = true;
      }
    } finally {
      this.baking = null;
    }
  }
}
