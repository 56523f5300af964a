// Stools and an air-hockey table, which give the room its scale.
import { STEADY_LAMP } from '../../render/effects/lighting';
import { points } from '../../render/modelling/outlines';
import { block } from '../../render/modelling/shapes';
import { lathe, rod, slab, torus } from '../../render/modelling/solids';
import type { Point } from '../../sim/math';
import { CabinetKit } from './cabinet-kit';
import { rectangle } from './fittings';
import { BLACK, CHROME, CYAN, YELLOW, type SceneBuilder } from './scene-builder';

const STOOLS = points(-4.6, -0.3, -2.3, -1.05, 2.2, -1.35, 6.2, -1.9, 10.2, -3.1);
const TABLE = { x: 0.5, y: -3.2 };
const MALLET = [0.055, 0, 0.055, 0.025, 0.022, 0.022, 0.02, 0.06, 0, 0.078];

function buildStool(kit: CabinetKit): void {
  kit.add(
    lathe([0.19, 0, 0.18, 0.015, 0.04, 0.05, 0.026, 0.1, 0.026, 0.58, 0.178, 0.59, 0.178, 0.63]),
    CHROME,
  );
  kit.add(torus(0.14, 0.01, 0.26), CHROME);
  kit.add(block(0.28, 0.014, 0.014), CHROME, [0, 0, 0.253]);
  kit.add(lathe([0.178, 0.63, 0.182, 0.66, 0.172, 0.685, 0.13, 0.7, 0, 0.708]), {
    colour: '#b01020',
    glow: 0.1,
  });
}

function buildAirHockey(kit: CabinetKit): void {
  const outline = (inset: number): Point[] => rectangle(2.1 - inset, 1.1 - inset, 0.2);
  const ink = { colour: '#c01830', glow: 0.2 };
  kit.add(slab(outline(0.04), 0.52, 0.76, 0.02), { colour: '#101a38' });
  kit.add(slab(outline(0), 0.76, 0.82, 0.012, [outline(0.16)]), CHROME);
  kit.add(slab(outline(0.1), 0.76, 0.775), { colour: '#5a86b0', glow: 0.22 });
  kit.add(slab(outline(0.02), 0.6, 0.61), kit.finish(CYAN, 2));
  kit.add(torus(0.2, 0.006, 0.773), ink);
  for (const x of [-0.45, 0, 0.45]) kit.add(block(0.015, 0.95, 0.002), ink, [x, 0, 0.775]);
  for (const { x, y } of points(-0.72, 0.22, 0.7, 0.1))
    kit.add(lathe(MALLET), { colour: '#ff3020', glow: 0.3 }, [x, y, 0.775]);
  kit.add(rod(0.04, 0, 0.008, 14), { colour: YELLOW, glow: 0.6 }, [-0.3, 0.3, 0.775]);
  for (const x of [-0.75, 0.75]) kit.add(block(0.16, 0.85, 0.54), BLACK, [x, 0, 0]);
}

export function buildFurniture({ fixtures, lighting }: SceneBuilder): void {
  const kit = new CabinetKit(fixtures, STEADY_LAMP);
  for (const { x, y } of STOOLS) buildStool(kit.at([x, y, 0]));
  buildAirHockey(kit.at([TABLE.x, TABLE.y, 0], 0, 0.06));
  lighting.pool(TABLE, { colour: CYAN, radius: 1.9, strength: 0.7 });
}
