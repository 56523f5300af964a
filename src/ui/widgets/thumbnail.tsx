import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../games/contract/game';
import type { Stage } from '../../games/contract/stages';

/** In canvas pixels: twice a card's usual size. */
const PICTURE_WIDTH = 288;

export function Thumbnail({ game, stage }: { game: Game; stage: Stage | undefined }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    // A card without its picture can still be chosen.
    if (stage && context) game.stages?.paint(stage, context).catch(console.error);
  }, [game, stage]);
  const height = Math.round(PICTURE_WIDTH / (game.stages?.thumbnailAspect ?? 1));
  return <canvas ref={canvas} width={PICTURE_WIDTH} height={height} aria-hidden="true" />;
}
