// What stands beside each theme's board. A prop is built about its foot, and is about 1 in radius.
import { IcosahedronGeometry, type BufferGeometry } from 'three';
import type { Finish } from '../../../../render/modelling/mesh-batch';
import { ORIGIN, polar } from '../../../../render/modelling/outlines';
import { cap, ellipsoid } from '../../../../render/modelling/shapes';
import { lathe, rod, torus } from '../../../../render/modelling/solids';
import { TAU } from '../../../../sim/math';
import type { Theme } from '../../rules/rush/plan';
import { taper, tendril } from '../tendril';

/** `any` gives a new number from 0 to 1 at each call. */
type Prop = (add: (part: BufferGeometry, finish: Finish) => void, any: () => number) => void;

function rock(radius: number, any: () => number): BufferGeometry {
  return new IcosahedronGeometry(radius, 0).rotateX(any() * TAU).scale(1, 1 + any() * 0.3, 0.75);
}

const palm: Prop = (add, any) => {
  add(
    tendril([0.6, 0, -7, 0.5, 0, -2, 0, 0, 1.2], (along) => 0.26 - 0.12 * along),
    { colour: '#70304a', roughness: 1 },
  );
  for (let frond = 0; frond < 9; frond++) {
    const path = [0, 0, 0, 0.6, 0, 0.45, 1.2, 0, 0.4, 1.7, 0, -0.2 - any() * 0.5];
    const blade = tendril(path, (along) => 0.07 * Math.sin(along * Math.PI) + 0.004).scale(
      1,
      3.2,
      1,
    );
    const colour = frond % 3 ? '#187060' : '#c05868';
    add(blade.rotateZ((frond * TAU) / 9).translate(0, 0, 1.2), { colour, roughness: 0.8 });
  }
};

const asteroids: Prop = (add, any) => {
  for (let each = 0; each < 3; each++) {
    const { x, y } = polar(ORIGIN, each * 0.55, any() * TAU);
    add(rock(0.55 - each * 0.17, any).translate(x, y, -any()), { colour: '#585078', roughness: 1 });
  }
};

const planet: Prop = (add, any) => {
  const colour = any() > 0.5 ? '#e06898' : '#4898e0';
  add(ellipsoid(0.65, 0.65, 0.65, 20), { colour, roughness: 0.9, glow: 0.08 });
  for (const radius of [0.92, 1.08])
    add(torus(radius, 0.06).scale(1, 1, 0.3).rotateY(0.45).rotateX(-0.3), {
      colour: '#e8d0ff',
      roughness: 1,
      glow: 0.2,
    });
};

const SNOW: Finish = { colour: '#b8d0f0', roughness: 1 };

const crystals: Prop = (add, any) => {
  add(rock(1.1, any).translate(0, 0, -0.7), SNOW);
  for (let each = 0; each < 6; each++) {
    const height = 2 - each * 0.22;
    const shard = lathe([0.18, -0.4, 0.28, height - 0.5, 0, height], 5).toNonIndexed();
    shard
      .rotateX(each && 0.35 + any() * 0.4)
      .rotateZ(each * 1.3)
      .computeVertexNormals();
    add(shard, {
      colour: each % 2 ? '#58b8f8' : '#98e8ff',
      roughness: 0.15,
      metalness: 0.3,
      glow: 0.16,
    });
  }
};

const pine: Prop = (add, any) => {
  add(rock(1.2, any).translate(0, 0, -1.1), SNOW);
  for (let tier = 0; tier < 4; tier++) {
    const [radius, z] = [0.95 - tier * 0.2, tier * 0.6 - 0.4];
    add(lathe([radius, z, 0, z + 1], 9), { colour: '#287068', roughness: 1 });
    add(lathe([radius * 0.66, z + 0.4, 0, z + 1.06], 9), SNOW);
  }
};

const boiler: Prop = (add) => {
  const copper: Finish = { colour: '#c06030', metalness: 0.6, roughness: 0.35 };
  add(rod(0.6, -5, 0.6, 16), copper);
  for (const z of [-1.2, -0.3, 0.5]) add(torus(0.6, 0.07, z), { ...copper, colour: '#e0aa50' });
  add(cap(0.36, 0.5).translate(0, 0, 0.55), { colour: '#ff5010', glow: 0.7 });
  add(
    tendril([0.5, 0, 0, 1, 0, 0, 1.2, 0, -0.5, 1.2, 0, -4], () => 0.16),
    copper,
  );
};

const coral: Prop = (add, any) => {
  const colour = any() > 0.5 ? '#ff5888' : '#a860ff';
  add(rock(1, any).translate(0, 0, -0.9), { colour: '#185060', roughness: 1 });
  for (let arm = 0; arm < 8; arm++) {
    const [reach, height] = [0.3 + any() * 0.7, 0.4 + any()];
    const branch = tendril(
      [0, 0, -0.6, reach * 0.8, 0, 0, reach, 0.15, height],
      (along) => 0.17 - 0.09 * along,
    );
    add(branch.rotateZ(arm * 0.8), { colour, roughness: 0.9, glow: 0.08 });
    add(
      ellipsoid(0.11, 0.11, 0.11, 6)
        .translate(reach, 0.15, height)
        .rotateZ(arm * 0.8),
      { colour: '#50e8d8', glow: 0.9 },
    );
  }
};

const kelp: Prop = (add, any) => {
  for (let leaf = 0; leaf < 5; leaf++) {
    const path = [0, 0, -5, 0.5, 0, -2, 0.2, 0, -0.5, 0.8, 0, 0.6, 0.6, 0, 1 + any() * 1.5];
    add(
      tendril(path, taper(0.2))
        .scale(1, 1.8, 1)
        .rotateZ(leaf * 1.3),
      { colour: '#18b078', roughness: 0.7, glow: 0.1 },
    );
  }
};

/** They take turns round the board. Neon has its pillars, far below. */
export const PROPS: Record<Theme, readonly Prop[]> = {
  neon: [],
  sunset: [palm],
  void: [asteroids, planet, asteroids],
  frost: [crystals, pine],
  brass: [boiler],
  abyss: [coral, kelp, coral],
};
