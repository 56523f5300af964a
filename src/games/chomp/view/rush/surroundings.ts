// The place that a board is in: the props beside it, the motes in its air, and what lies far below.
import { Color, Group, Mesh, SphereGeometry } from 'three';
import fragmentShader from '../../../../../shaders/games/chomp/rush/distance.frag?raw';
import { MeshBatch } from '../../../../render/modelling/mesh-batch';
import { ORIGIN, points, regular } from '../../../../render/modelling/outlines';
import { rod, slab } from '../../../../render/modelling/solids';
import { itemAt } from '../../../../sim/data';
import { TAU } from '../../../../sim/math';
import { between, seeded, uniform } from '../../../../sim/random';
import { HALF_HEIGHT, HALF_WIDTH } from '../../rules/board';
import type { Theme } from '../../rules/rush/plan';
import { buildAbyss } from '../abyss';
import { finishesOf } from '../frame';
import { cog } from './cog';
import { GLINT, Glints } from './glints';
import type { Builder } from './layers';
import { PROPS } from './props';

/** On the right. None is in front of the near edge, where it would hide the board. */
const PROP_PLACES = points(
  14.5,
  -6.6,
  14.3,
  -3.2,
  14.7,
  0.2,
  14.4,
  3.6,
  14.9,
  7,
  14.6,
  10.6,
  11,
  11.2,
  7.4,
  11.6,
  17.4,
  -4.5,
  17.8,
  1.5,
  17.6,
  8,
);
/** `drift` is how far each rises, in metres. */
const MOTES: Record<Theme, { colour: string; form: number; size: number; drift: number }> = {
  neon: { colour: '#5878ff', form: GLINT.soft, size: 0.2, drift: 4 },
  sunset: { colour: '#ffb060', form: GLINT.soft, size: 0.16, drift: 2 },
  void: { colour: '#c0c8ff', form: GLINT.star, size: 0.24, drift: 0 },
  frost: { colour: '#ffffff', form: GLINT.soft, size: 0.2, drift: -8 },
  brass: { colour: '#ff7020', form: GLINT.soft, size: 0.15, drift: 9 },
  abyss: { colour: '#3898a8', form: GLINT.bubble, size: 0.17, drift: 8 },
};

function buildProps(builder: Builder, theme: Theme): Mesh {
  const random = seeded(4);
  const any = (): number => uniform(random);
  const batch = new MeshBatch();
  const props = PROPS[theme];
  for (const side of props.length > 0 ? [-1, 1] : [])
    for (const [index, { x, y }] of PROP_PLACES.entries()) {
      const [size, angle] = [between(random, 0.85, 1.15), any() * TAU];
      const prop = itemAt(props, (index + side + 1) % props.length);
      const spin = theme === 'void' ? 0 : angle;
      prop(
        (part, finish) =>
          batch.add(part.rotateZ(spin).scale(size, size, size), finish, { x: side * x, y }, -0.4),
        any,
      );
    }
  return batch.mesh(builder.lighting.surface());
}

function buildGears(builder: Builder): Mesh[] {
  const { trim } = finishesOf(builder.rim);
  const windows = regular(ORIGIN, 1.15, 5).map((at) => regular(at, 0.45, 10));
  const gear = new MeshBatch()
    .add(slab(cog(ORIGIN, 2.2), 0, 0.3, 0.05, windows), { ...trim, metalness: 0.6, shade: 0.7 })
    .add(rod(0.35, -2, 0.55, 12), trim)
    .mesh(builder.lighting.surface());
  return [-1, 1].flatMap((side) =>
    [-5, -1, 3, 7].map((y, index) => {
      const mesh = gear.clone();
      mesh.position.set(side * 13.9, y, -1.7);
      builder.animate(({ time }) => (mesh.rotation.z = (index % 2 ? 0.3 : -0.3) * time + 0.1));
      return mesh;
    }),
  );
}

function buildMotes(builder: Builder, theme: Theme): Mesh {
  const { colour, form, size, drift } = MOTES[theme];
  const random = seeded(9);
  const motes = new Glints(builder, drift);
  for (let mote = 0; mote < 400; mote++) {
    const at = { x: between(random, -20, 20), y: between(random, -12, 16) };
    // Over the board they would pass for pellets.
    if (Math.abs(at.x) > HALF_WIDTH + 1.3 || at.y > HALF_HEIGHT + 4)
      motes.add(at, 0, size * between(random, 0.5, 1.2), form, new Color(colour), 1.6);
  }
  motes.commit();
  return motes.mesh;
}

/** Returns what is near and in focus. It stays level while the board tilts. */
export function buildSurroundings(builder: Builder, theme: Theme): Group {
  if (theme === 'neon') buildAbyss(builder);
  else {
    // A bowl, so that a low camera sees no edge. The mirroring turns it inside out.
    const bowl = new SphereGeometry(150, 24, 12).scale(-1, 1, 0.7).translate(0, 0, 80);
    const defines = { [theme.toUpperCase()]: true };
    builder.abyss.add(new Mesh(bowl, builder.material({ fragmentShader, defines })));
  }
  const near = new Group().add(buildProps(builder, theme), buildMotes(builder, theme));
  if (theme === 'brass') near.add(...buildGears(builder));
  builder.scene.add(near);
  return near;
}
