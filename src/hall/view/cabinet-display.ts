import {
  LinearMipmapLinearFilter,
  Mesh,
  PlaneGeometry,
  Vector3,
  Vector4,
  type Texture,
  type WebGLRenderTarget,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import screenShader from '../../../shaders/hall/screen.frag?raw';
import spillShader from '../../../shaders/hall/spill.frag?raw';
import { region, type Shot } from '../../render/camera/camera-rig';
import { hdrTarget } from '../../render/pipeline/passes';
import { AS_LIGHT } from '../../render/modelling/quads';
import { around, Sheet } from '../../render/modelling/canvas-painter';
import { upright } from '../../render/modelling/solids';
import type { Bench } from './cabinet-kit';
import type { Socket } from './fittings';
import type { Workshop } from './scene-builder';

/** A screen has about this many pixels, whatever its shape. */
const PIXELS = 420 * 320;
/** The camera stops this many screen heights in front of it. */
const CLOSEST = 1.1;

export function paintNotices(): Texture {
  const sheet = new Sheet(around({ x: 0, y: 0 }, 2, 2), 160);
  sheet.box().fill('#000000');
  sheet.text('LOADING', { x: 0, y: 0.5 }, 0.24, { colour: '#60c8ff' });
  sheet.text('OUT OF', { x: 0, y: -0.35 }, 0.27, { colour: '#ff5040' });
  return sheet.text('ORDER', { x: 0, y: -0.66 }, 0.27, { colour: '#ff5040' }).texture;
}

/** A machine's screen, and the light that it spills on the floor and into the haze around it. */
export class Screen {
  readonly target: WebGLRenderTarget = hdrTarget({
    depthBuffer: true,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
  });
  /** As screen.frag describes them. */
  readonly state: Vector4;
  readonly glass = { value: 1 };
  /** From so near that the screen fills the window. */
  private readonly closeUp: Shot;

  constructor(
    shop: Workshop,
    machine: Bench,
    private readonly socket: Socket,
    notices: Texture,
  ) {
    const { bench, width, height, squareness } = socket;
    const aspect = width / height;
    this.target.setSize(
      Math.round(Math.sqrt(PIXELS * aspect)),
      Math.round(Math.sqrt(PIXELS / aspect)),
    );
    this.target.texture.anisotropy = shop.quality.anisotropy;
    this.state = new Vector4(0, 0, aspect, squareness);
    const uniforms = {
      picture: { value: this.target.texture },
      notices: { value: notices },
      state: { value: this.state },
      glass: this.glass,
    };
    const tube = upright(new PlaneGeometry(width, height))
      .translate(0, -0.006, 0)
      .applyMatrix4(bench.frame);
    shop.reflected(new Mesh(tube, shop.material({ fragmentShader: screenShader, uniforms })));

    const onFloor = new PlaneGeometry(2, 2.2).translate(0, -1.1, 0.004);
    const behind = upright(new PlaneGeometry(2.6, 2.8)).translate(0, 0.6, 1.4);
    const spill = mergeGeometries([onFloor, behind]).applyMatrix4(machine.frame);
    shop.scene.add(
      new Mesh(spill, shop.material({ ...AS_LIGHT, fragmentShader: spillShader, uniforms })),
    );

    this.closeUp = {
      position: bench.locate([0, -CLOSEST * height, 0]),
      target: bench.locate(),
      subject: [new Vector3(), new Vector3()],
      region: region(0, 0, 1, 1),
    };
  }

  closeUpFor(aspect: number): Shot {
    const { bench, width, height } = this.socket;
    const halfHeight = 0.48 * Math.min(height, Math.max(width / aspect, 0.8 * height));
    this.closeUp.subject = [-1, 1].map((side) => bench.locate([0, 0, side * halfHeight]));
    return this.closeUp;
  }
}
