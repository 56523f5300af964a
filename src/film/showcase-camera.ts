import type { CameraMove, CinematicCamera } from '../render/camera/cinematic-camera';
import type { ShowcaseSpec } from '../games/contract/showcase';

/** The showcase's moves are framed for a picture of at least this aspect. */
const FRAMED_ASPECT = 1.4;

export function movesOf({ moves }: ShowcaseSpec): readonly CameraMove[] {
  return moves;
}

export function placeOnMove(
  camera: CinematicCamera,
  move: CameraMove,
  at: { progress: number; focus: CameraMove['at']; time: number; aspect: number },
): void {
  camera.place(move, at.progress, at.focus, at.time, at.aspect, FRAMED_ASPECT / at.aspect);
}
