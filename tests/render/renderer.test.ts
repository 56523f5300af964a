import { Vector3 } from 'three';
import { afterAll, expect, test, vi } from 'vitest';
import * as layout from '../../src/games/pinball/rules/table/cabinet';
import { outlineOf, pointsOf } from '../../src/games/pinball/rules/table/outline';
import { planX, planY } from '../../src/games/pinball/rules/table/units';
import { Objectives } from '../../src/games/pinball/skill-hint';
import { Cameras } from '../../src/games/pinball/view/cameras';
import { Moment } from '../../src/games/pinball/view/moment';
import { Cameras as SpinnerShots } from '../../src/games/spinner/view/cameras';
import { CameraRig } from '../../src/render/camera/camera-rig';
import { EventTimes } from '../../src/render/moment';
import { guessQuality, pixelRatioFor, QUALITIES } from '../../src/render/pipeline/quality';
import { ASTRO, PinballRun } from '../../tools/soak/pinball-run';

vi.stubGlobal('matchMedia', () => ({ matches: false }));
afterAll(() => vi.unstubAllGlobals());

const ASPECTS = [32 / 9, 21 / 9, 16 / 9, 4 / 3, 1, 3 / 4, 390 / 844];

const momentOf = (now, camera) =>
  new Moment(
    { now, time: 0, titleShare: 0, camera },
    new EventTimes(),
    new Map(),
    new Objectives(ASTRO.table),
  );

test.each([16 / 9, 390 / 844])(
  'the following camera keeps the ball in view at aspect %d',
  (aspect) => {
    const [rig, table] = [new CameraRig(80, 9000), new PinballRun({ seed: 3, bot: 'casual' })];
    const cameras = new Cameras(rig);
    const reaches = [];
    table.play(40, () => {
      if (table.run.ticks % 4 !== 0 || table.at.y < 80) return;
      cameras.update(momentOf(table.state, 'follow'), reaches.length && 1 / 60, { aspect });
      const { x, y, height } = table.ball;
      const seen = new Vector3(planX(x), planY(y), 13 + 1000 * height).project(rig.camera);
      reaches.push(Math.max(Math.abs(seen.x), Math.abs(seen.y)));
    });
    expect(reaches.length).toBeGreaterThan(600);
    expect(reaches.filter((reach) => reach > 1).length / reaches.length).toBeLessThan(0.01);
  },
);

test.each(ASPECTS.flatMap((aspect) => ['player', 'overhead'].map((camera) => [camera, aspect])))(
  'the %s camera shows the whole playfield at aspect %d, and fills the window one way',
  (camera, aspect) => {
    const rig = new CameraRig(80, 9000);
    new Cameras(rig).update(momentOf(new PinballRun().state, camera), 0, { aspect });
    const tips = { x: 0, y: 80 };
    const plunger = { x: layout.PLUNGER.x, y: layout.PLUNGER.tipY - layout.PLUNGER.travel };
    const seen = [
      ...pointsOf(outlineOf(layout.CABINET_PARTS['#outer-wall']), 20).slice(0, -1),
      tips,
      plunger,
    ].map(({ x, y }) => new Vector3(x, y, layout.BALL_RADIUS).project(rig.camera));
    const reach = Math.max(...seen.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
    expect(reach).toBeLessThan(1);
    expect(reach).toBeGreaterThan(0.85);
  },
);

test.each(ASPECTS)(
  'the tank is in view at aspect %d, and a pointer finds its corners',
  (aspect) => {
    const [rig, shots] = [new CameraRig(4, 300, new Vector3(0, 1, 0)), new SpinnerShots()];
    const shot = shots.play(aspect);
    rig.frame(shot, shots.title(aspect, 0), 0, aspect, 0);
    const corners = [-8.5, 8.5].flatMap((x) => [-8.5, 8.5].map((y) => ({ x, y })));
    const seen = corners.map(({ x, y }) => new Vector3(x, y, 0).project(rig.camera));
    expect(Math.max(...seen.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]))).toBeLessThan(1);

    rig.shake(0.1, 1);
    rig.frame(shot, shots.title(aspect, 1), 0.5, aspect, 1);
    const found = seen.map(({ x, y }) =>
      rig.groundPoint(shot, aspect, { x: (x + 1) / 2, y: (y + 1) / 2 }),
    );
    expect(found).toEqual(
      corners.map(({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })),
    );
  },
);

test.each(Object.entries(QUALITIES))(
  '%s caps the drawing buffer at pixel ratio 3',
  (name, quality) => {
    expect(pixelRatioFor(quality, 390, 844, 3)).toBe(name === 'low' ? 1 : 2);
    expect(2560 * 1440 * pixelRatioFor(quality, 2560, 1440, 3) ** 2).toBeCloseTo(quality.pixels);
  },
);

test('a software renderer starts on low', () => {
  expect(guessQuality('ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device))', false)).toBe('low');
  expect(guessQuality('Apple M2', false)).toBe('high');
});
