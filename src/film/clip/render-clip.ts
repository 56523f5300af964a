// Draws a clip frame by frame, and encodes it.
import { betweenFrames, delay, type Work } from '../../platform/pacing';
import type { View } from '../../render/view';
import type { LoadedGame } from '../../session/game-loader';
import { inFixedPicture, withFixedPicture, type FixedPicture } from '../fixed-picture';
import { drawCaption } from './caption';
import { FRAME_SECONDS, FRAMES_PER_SECOND, type Clip } from './clip';
import { ClipPlayer } from './clip-player';
import type { Video } from './encoder';
import { renderSound, SOUND } from './sound';

const LOST = 'The browser took the graphics away. When they are back, try a smaller size.';
const NOT_FETCHED = 'Its encoder could not be fetched. Check your connection and reload the page.';

/** Why this browser can make no clip, if it cannot. */
export function whyNoClips(): string | null {
  if ('VideoEncoder' in window && 'OfflineAudioContext' in window) return null;
  return isSecureContext
    ? 'This browser cannot encode video. A current Chrome, Edge, Firefox or Safari can.'
    : 'Browsers encode video only for a page on HTTPS or on localhost, and this one is on neither.';
}

/** Lets the page answer the player. A hidden tab's timers are slowed to a crawl, but its messages are not. */
function nextTask(): Promise<unknown> {
  if (!document.hidden) return delay();
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** A view that has been played on remembers it, in its random numbers and in whatever eases. A new one does not. */
function buildView(loaded: LoadedGame, picture: FixedPicture): Work<View> {
  return inFixedPicture(loaded.renderer, picture, loaded.presentation.view(loaded.renderer));
}

/** `onFrame` is called as each frame is on the canvas. It throws if aborted. */
export async function renderClip(
  loaded: LoadedGame,
  clip: Clip,
  picture: FixedPicture & { bitrate: number },
  signal: AbortSignal,
  onFrame: (player: ClipPlayer) => void,
): Promise<Video> {
  const { renderer } = loaded;
  const { width, height, bitrate } = picture;
  const { openEncoder } = await import('./encoder').catch((cause: unknown) => {
    throw new Error(NOT_FETCHED, { cause });
  });
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const video = { width, height, bitrate, frameRate: FRAMES_PER_SECOND };
  const encoder = await openEncoder(canvas, { video, audio: SOUND });
  let view: View | undefined;
  try {
    await encoder.addSound(await renderSound(loaded.presentation, clip, signal));
    const built = (view = await betweenFrames(buildView(loaded, picture), signal));
    built.rig.graphics = renderer.graphics;
    await betweenFrames(inFixedPicture(renderer, picture, renderer.upload(built, 'full')), signal);
    await renderer.compile(built);
    const player = withFixedPicture(renderer, picture, () => new ClipPlayer(loaded, built, clip));
    for (let frame = 0; frame < clip.frames; frame++) {
      await nextTask();
      signal.throwIfAborted();
      withFixedPicture(renderer, picture, () => player.draw());
      if (renderer.webgl.getContext().isContextLost()) throw new Error(LOST);
      pen.drawImage(renderer.webgl.domElement, 0, 0, width, height);
      drawCaption(pen, loaded, player.run);
      onFrame(player);
      await encoder.addFrame(frame);
      player.advance(FRAME_SECONDS);
    }
    const finished = await encoder.finish();
    signal.throwIfAborted();
    return finished;
  } finally {
    if (view) renderer.memory.release(view);
    await encoder.close();
  }
}
