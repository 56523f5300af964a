import type { Match } from '../rules/tournament/plan';

export function paintThumbnail(
  { kit }: Match,
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
): void {
  context.fillStyle = kit.shirt;
  context.fillRect(0, 0, width, height);
}
