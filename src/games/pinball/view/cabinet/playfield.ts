import { Mesh, PlaneGeometry } from 'three';
import fragmentShader from '../../../../../shaders/games/pinball/playfield.frag?raw';
import type { Mirror } from '../../../../render/effects/mirror';
import { TABLE_AREA } from '../dimensions';
import type { SceneBuilder } from '../scene-builder';

/** The playfield itself: its paint in the table's light, and its reflections. */
export function buildPlayfieldMesh(builder: SceneBuilder, mirror: Mirror): void {
  const { width, height } = TABLE_AREA;
  const inked = builder.inked(fragmentShader);
  const material = builder.lighting.material({
    ...inked,
    uniforms: { ...inked.uniforms, ...mirror.uniforms },
  });
  const mesh = new Mesh(new PlaneGeometry(width, height).translate(0, height / 2, 0), material);
  // Drawn after what stands on it, so that its covered pixels are not shaded.
  mesh.renderOrder = 1;
  builder.scene.add(mesh);
}
