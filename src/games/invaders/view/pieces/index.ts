import type { BuildPart } from '../draw-context';
import { onPlane, placeOf } from '../plane';
import { VoxelModel } from '../voxels/model';
import { Sculpture } from '../voxels/sculpture';

export async function loadPieces(_rules: string): Promise<BuildPart> {
  return function* ({ builder, explosions, debris }) {
    const sculpture = new Sculpture(0.12).ball([0, 0, 0], 0.75, { colour: '#38d838' });
    const ball = yield* VoxelModel.build(builder, sculpture, { capacity: 200 });
    builder.animate(({ state, frame }) => {
      for (const body of [...state.aliens, ...state.ships, ...state.bombs, ...state.shots]) {
        placeOf(frame, body, ball.position);
        ball.scale.setScalar('kind' in body || 'reload' in body ? 1 : 0.4);
        ball.put();
      }
    });
    builder.onEvent(({ type, x, y }, time) => {
      if (type !== 'kill') return;
      explosions.fireball(onPlane(x, y), time, 1);
      debris.shatter(
        onPlane(x, y),
        time,
        { matter: 'solid', count: 50, speed: 8, size: 0.25, seconds: 4 },
        ball.pieces,
      );
    });
  };
}
