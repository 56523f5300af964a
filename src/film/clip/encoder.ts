// Frames and sound into a video file, through WebCodecs. Only this imports Mediabunny, which is
// fetched when a clip is first saved.
import {
  AudioBufferSource,
  BufferTarget,
  canEncodeAudio,
  canEncodeVideo,
  CanvasSource,
  MovOutputFormat,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from 'mediabunny';
import type { Size } from '../shapes';

const SOUND_BITRATE = 160_000;
/** With its index at the front, a file plays while it is still arriving. */
const INDEX_FIRST = { fastStart: 'in-memory' } as const;
const OPUS_NOTE = 'This browser has no AAC encoder, so some Apple apps may play it without sound.';

/** Those that play in most places come first. */
const FORMATS = [
  { video: 'avc', audio: 'aac', container: () => new Mp4OutputFormat(INDEX_FIRST), note: '' },
  {
    video: 'avc',
    audio: 'opus',
    container: () => new Mp4OutputFormat(INDEX_FIRST),
    note: OPUS_NOTE,
  },
  { video: 'vp9', audio: 'opus', container: () => new WebMOutputFormat(), note: '' },
  { video: 'vp8', audio: 'opus', container: () => new WebMOutputFormat(), note: '' },
  // For a browser that encodes pictures but no sound, as Safari did before version 26.
  { video: 'avc', audio: 'pcm-s16', container: () => new MovOutputFormat(INDEX_FIRST), note: '' },
] as const;

export interface EncoderOptions {
  video: Size & { bitrate: number; frameRate: number };
  audio: { sampleRate: number; numberOfChannels: number };
}

export interface Video {
  data: ArrayBuffer;
  type: string;
  /** With its dot. */
  extension: string;
  /** What the player should know about its format, if anything. */
  note: string;
}

export interface Encoder {
  addSound(sound: AudioBuffer): Promise<void>;
  /** Takes what is on the canvas. It resolves when the encoder has room for the next. */
  addFrame(index: number): Promise<void>;
  finish(): Promise<Video>;
  /** Frees the browser's encoders, unless it has finished. */
  close(): Promise<void>;
}

async function pickFormat({ video, audio }: EncoderOptions): Promise<(typeof FORMATS)[number]> {
  for (const format of FORMATS) {
    const answers = await Promise.all([
      canEncodeVideo(format.video, video),
      canEncodeAudio(format.audio, { ...audio, bitrate: SOUND_BITRATE }),
    ]);
    if (answers.every(Boolean)) return format;
  }
  throw new Error('This browser can encode neither MP4 nor WebM at this size. Try a smaller one.');
}

export async function openEncoder(
  canvas: HTMLCanvasElement,
  options: EncoderOptions,
): Promise<Encoder> {
  const { bitrate, frameRate } = options.video;
  const { video, audio, container, note } = await pickFormat(options);
  const output = new Output({ format: container(), target: new BufferTarget() });
  const frames = new CanvasSource(canvas, { codec: video, bitrate });
  const sounds = new AudioBufferSource({ codec: audio, bitrate: SOUND_BITRATE });
  output.addVideoTrack(frames, { frameRate });
  output.addAudioTrack(sounds);
  await output.start();
  return {
    async addSound(sound) {
      await sounds.add(sound);
      sounds.close();
    },
    addFrame: (index) => frames.add(index / frameRate, 1 / frameRate),
    async finish() {
      await output.finalize();
      const { mimeType: type, fileExtension: extension } = output.format;
      return { data: output.target.buffer as ArrayBuffer, type, extension, note };
    },
    async close() {
      if (output.state === 'started') await output.cancel();
    },
  };
}
