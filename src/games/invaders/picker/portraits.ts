// A boss's own sculptures from the front, at one voxel to a square of the grid.
import { BOSSES, type BossId } from '../rules/campaign/bosses';
import { orreryPortrait } from '../view/bosses/orrery-sculptures';
import { sculptCore, VOXEL, type Portrait } from '../view/bosses/shared-sculptures';
import { stormcrownPortrait } from '../view/bosses/stormcrown-sculptures';
import { tidebreakerPortrait } from '../view/bosses/tidebreaker-sculptures';
import type { Paint } from '../view/voxels/sculpture';
import { block, GRID } from './backdrops';

const PORTRAITS: Readonly<Record<BossId, () => Portrait>> = {
  tidebreaker: tidebreakerPortrait,
  orrery: orreryPortrait,
  stormcrown: stormcrownPortrait,
};
const MIDDLE_ROW = 31;
/** More than any sculpture has. */
const ROWS = 256;

function paintSculpture(
  context: CanvasRenderingContext2D,
  [sculpture, x, y, flipX = 1, flipY = 1]: Portrait[number],
): void {
  const scale = sculpture.size / VOXEL;
  const fronts = new Map<number, { i: number; j: number; k: number; paint: Paint }>();
  sculpture.forEach((i, j, k, paint) => {
    if (k >= (fronts.get(i * ROWS + j)?.k ?? k)) fronts.set(i * ROWS + j, { i, j, k, paint });
  });
  for (const { i, j, k, paint } of fronts.values()) {
    const [left, top] = [
      GRID.width / 2 + x / VOXEL + flipX * i * scale,
      MIDDLE_ROW - y / VOXEL - flipY * j * scale,
    ];
    const size = Math.ceil(scale);
    block(context, paint.colour, left, top, size, size);
    // It is lit from above, so a voxel is shaded by one that stands out over it, and so is a lower edge.
    const isShaded = (fronts.get(i * ROWS + j + 1)?.k ?? k) > k || !fronts.has(i * ROWS + j - 1);
    if (isShaded && !paint.glow) block(context, '#10083060', left, top, size, size);
  }
}

export function paintBoss(context: CanvasRenderingContext2D, id: BossId): void {
  const core = sculptCore();
  const cores = BOSSES[id].parts.map(({ x, y, orbit }): Portrait[number] => {
    // A moon is shown on its orbit. The other parts only sway.
    const isMoon = x === 0 && orbit;
    return isMoon ? [core, Math.sign(orbit.angle - 2) * orbit.x, 0] : [core, x, y];
  });
  for (const piece of [...PORTRAITS[id](), ...cores]) paintSculpture(context, piece);
}
