// What a clip is: a stretch of a run, and how it is filmed.
import { QUALITIES } from '../../render/pipeline/quality';
import { TICKS_PER_SECOND } from '../../sim/time';
import type { Footage } from './footage';

export const FRAMES_PER_SECOND = 60;
export const FRAME_SECONDS = 1 / FRAMES_PER_SECOND;
export const FRAME_TICKS = TICKS_PER_SECOND / FRAMES_PER_SECOND;
/** Stands beside the ids of a game's own cameras. */
export const SHOWCASE_CAMERA = 'showcase';

/** The size sets the quality, so that neither the machine nor its settings change the file. */
export const CLIP_SIZES = {
  small: { label: '360p', longSide: 640, bitrate: 2.5e6, quality: QUALITIES.low },
  medium: { label: '720p', longSide: 1280, bitrate: 8e6, quality: QUALITIES.high },
  large: { label: '1080p', longSide: 1920, bitrate: 16e6, quality: QUALITIES.high },
};

export interface Clip {
  footage: Footage;
  /** In ticks of the run. */
  start: number;
  frames: number;
  camera: string;
}

/** How many frames to play unseen before a clip, `seconds` of them at most, so that it opens in full flow. */
export function runUpFrames({ footage, start }: Clip, seconds: number): number {
  return Math.min(seconds * FRAMES_PER_SECOND, Math.floor((start - footage.start) / FRAME_TICKS));
}
