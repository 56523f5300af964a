import { Vector3 } from 'three';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { FreeCamera } from '../../src/film/view/free-camera';
import { CameraRig, createFraming, region } from '../../src/render/camera/camera-rig';

vi.stubGlobal('matchMedia', () => ({ matches: false }));
afterAll(() => void vi.unstubAllGlobals());

const ASPECT = 1.5;
const FIELD = { width: 20, height: 12 };
const CORNERS = [new Vector3(-10, -6, 0), new Vector3(10, 6, 0), new Vector3(10, -6, 2)];
const SCENES = {
  'lies flat': { up: new Vector3(0, 0, 1), eye: new Vector3(2, -20, 18) },
  'stands up': { up: new Vector3(0, 1, 0), eye: new Vector3(2, 1, 30) },
};

describe.each(Object.entries(SCENES))('over a field that %s', (_, { up, eye }) => {
  /** Off centre and stretched, as some games frame their play. */
  function open(): { rig: CameraRig; camera: FreeCamera; seen: () => number[] } {
    const rig = new CameraRig(1, 200, up);
    const parts = { position: eye, subject: CORNERS, region: region(0.2, 0, 1, 0.8), stretch: 1.3 };
    rig.frame(createFraming(parts), createFraming(parts), 0, ASPECT, 0);
    const view = { rig, field: { x: -10, y: -6, z: 0, scale: 1 } };
    const seen = (): number[] =>
      CORNERS.flatMap(({ x, y, z }) => Object.values(rig.picturePoint(x, y, z)));
    return { rig, camera: new FreeCamera(view, FIELD, [], ASPECT), seen };
  }

  it('the free camera starts exactly from the present picture', () => {
    const { camera, seen } = open();
    const before = seen();
    camera.place(ASPECT);
    expect(seen()).toEqual(before.map((each) => expect.closeTo(each, 9)));
  });

  it('it orbits and zooms about the middle of the picture', () => {
    const { rig, camera, seen } = open();
    const before = seen();
    const { x, y, z } = camera.pose.pivot;
    camera.orbit(0.3, 0.2);
    camera.zoom(1.4);
    camera.setLens(0.3);
    camera.place(ASPECT);
    expect(seen()).not.toEqual(before.map((each) => expect.closeTo(each, 1)));
    expect(rig.picturePoint(x, y, z)).toEqual({ x: expect.closeTo(0.5), y: expect.closeTo(0.5) });
  });

  it.each([-1, 1])(
    'it stays in front of the field and near it, however far it is sent (%i)',
    (way) => {
      const { rig, camera } = open();
      camera.orbit(9 * way, 9 * way);
      camera.pan(99 * way, 99 * way);
      camera.zoom(99 ** way);
      camera.place(ASPECT);
      const { position } = rig.camera;
      expect(position.z).toBeGreaterThan(2);
      expect(position.length()).toBeLessThan(2 * eye.length());
      expect(Math.abs(camera.pose.pivot.x)).toBeLessThanOrEqual(10);
    },
  );
});
