import type { Mesh } from 'three';

/**
 * For a mesh that its shader has faded out, so that it costs nothing while it cannot be seen. It is
 * hidden only after its first draw, or the driver would stall over its shader when it appears in play.
 */
export function showIf(mesh: Mesh, isNeeded: boolean): void {
  if (!Object.hasOwn(mesh, 'onAfterRender'))
    mesh.onAfterRender = () => (mesh.userData.hasBeenDrawn = true);
  mesh.visible = isNeeded || !mesh.userData.hasBeenDrawn;
}
