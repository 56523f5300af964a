import {
  LinearMipmapLinearFilter,
  Mesh,
  PlaneGeometry,
  Vector4,
  type Texture,
  type WebGLRenderTarget,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import screenShader from '../../../shaders/hall/screen.frag?raw';
import spillShader from '../../../shaders/hall/spill.frag?raw';
import { createFraming, type Framing } from '../../render/camera/camera-rig';
import { hdrTarget } from '../../render/pipeline/passes';
import { AS_LIGHT } from '../../render/modelling/quads';
import { around, CanvasPainter } from '../../render/modelling/canvas-painter';
import { upright } from '../../render/modelling/solids';
import type { CabinetKit } from './cabinet-kit';
import type { ScreenMount } from './fittings';
import type { SceneBuilder } from './scene-builder';

/** A screen has about this many pixels, whatever its shape. */
const PIXELS = 420 * 320;
/** The camera stops this many screen heights in front of it. */
const CLOSEST = 1.1;

export function paintNotices(): Texture {
  const painter = new CanvasPainter(around({ x: 0, y: 0 }, 2, 2), 160);
  painter.box().fill('#000000');
  painter.text('LOADING', { x: 0, y: 0.5 }, 0.24, { colour: '#60c8ff' });
  painter.text('OUT OF', { x: 0, y: -0.35 }, 0.27, { colour: '#ff5040' });
  return painter.text('ORDER', { x: 0, y: -0.66 }, 0.27, { colour: '#ff5040' }).texture;
}

/** A cabinet's screen, and the light that it spills on the floor and into the haze around it. */
export class CabinetDisplay {
  private readonly target: WebGLRenderTarget = hdrTarget({
    depthBuffer: true,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
  });
  /** See screen.frag. */
  readonly state: Vector4;
  readonly glass = { value: 1 };
  /** The camera at the end of a flight, where the screen fills the window. */
  private readonly closeUp: Framing;
  private closeUpAspect = 0;

  constructor(
    builder: SceneBuilder,
    cabinet: CabinetKit,
    private readonly mount: ScreenMount,
    notices: Texture,
  ) {
    const { kit, width, height, squareness } = mount;
    const aspect = width / height;
    this.target.texture.anisotropy = builder.quality.anisotropy;
    this.state = new Vector4(0, 0, aspect, squareness);
    const uniforms = {
      picture: { value: this.target.texture },
      notices: { value: notices },
      state: { value: this.state },
      glass: this.glass,
    };
    const tube = upright(new PlaneGeometry(width, height))
      .translate(0, -0.006, 0)
      .applyMatrix4(kit.frame);
    builder.reflected(new Mesh(tube, builder.material({ fragmentShader: screenShader, uniforms })));

    const onFloor = new PlaneGeometry(2, 2.2).translate(0, -1.1, 0.004);
    const behind = upright(new PlaneGeometry(2.6, 2.8)).translate(0, 0.6, 1.4);
    const spill = mergeGeometries([onFloor, behind]).applyMatrix4(cabinet.frame);
    builder.scene.add(
      new Mesh(spill, builder.material({ ...AS_LIGHT, fragmentShader: spillShader, uniforms })),
    );

    const position = kit.locate([0, -CLOSEST * height, 0]);
    this.closeUp = createFraming({ position, target: kit.locate() });
  }

  /** Its target, sized for a picture of this `resolution`. A change of size empties it. */
  targetFor(resolution: number): WebGLRenderTarget {
    const aspect = this.mount.width / this.mount.height;
    const height = resolution * Math.sqrt(PIXELS / aspect);
    this.target.setSize(Math.round(height * aspect), Math.round(height));
    return this.target;
  }

  closeUpFor(aspect: number): Framing {
    if (aspect === this.closeUpAspect) return this.closeUp;
    this.closeUpAspect = aspect;
    const { kit, width, height } = this.mount;
    const halfHeight = 0.48 * Math.min(height, Math.max(width / aspect, 0.8 * height));
    this.closeUp.subject = [kit.locate([0, 0, -halfHeight]), kit.locate([0, 0, halfHeight])];
    return this.closeUp;
  }
}
