import { Mesh, PlaneGeometry, type Vector3, type Vector4 } from 'three';
import fragmentShader from '../../../../shaders/games/pinball/playfield.frag?raw';
import type { Mirror } from '../../../render/effects/mirror';
import { TABLE_AREA, type SceneBuilder } from './scene-builder';

/** Where the moving things are, for the shadows that they cast. Their parts keep it up to date. */
export interface ShadowCasters {
  balls: Vector3[];
  /** The pivot's x and y, then the tip's. */
  flippers: Vector4[];
}

/** The playfield itself: its paint under lamp light, moving shadows and reflections. */
export function buildPlayfieldMesh(
  builder: SceneBuilder,
  mirror: Mirror,
  { balls, flippers }: ShadowCasters,
): void {
  const { width, height } = TABLE_AREA;
  const material = builder.lighting.material({
    fragmentShader,
    defines: { MOST_BALLS: balls.length },
    uniforms: {
      ...mirror.uniforms,
      art: { value: builder.playfield.texture },
      balls: { value: balls },
      flippers: { value: flippers },
    },
  });
  const mesh = new Mesh(new PlaneGeometry(width, height).translate(0, height / 2, 0), material);
  // Drawn after what stands on it, so that its covered pixels are not shaded.
  mesh.renderOrder = 1;
  builder.scene.add(mesh);
}
