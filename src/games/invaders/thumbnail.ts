import type { CampaignStage } from './rules/campaign/plan';

const SKIES = { harbour: '#16244c', moon: '#0c0c1c', giant: '#44201c' };

export function paintThumbnail(
  { world }: CampaignStage,
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
): void {
  context.fillStyle = SKIES[world];
  context.fillRect(0, 0, width, height);
}
