// src/film/clip/encoder.ts gives Mediabunny a canvas and a sound, and takes a file in memory. The code for
// other codecs, sources and options is cut. What works round each browser's encoders stays.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { LibrarySource } from './library-source.ts';
import { anyWord } from './patterns.ts';

const ENCODER = 'src/film/clip/encoder.ts';
/** One that the encoder comes to name is kept. */
const OTHER_CODECS = 'hevc av1 prores mp3 vorbis flac ac3 eac3 dts truehd ulaw alaw webvtt'.split(
  ' ',
);
/** The cuts below take these to be unset, so one that the encoder comes to name stops the build. */
const OTHER_OPTIONS = anyWord(String.raw`
  transform alpha sizeChangeBehavior fragmented reserve appendOnly on[A-Z]\w+ register\w+Encoder
  Cmaf\w+ Subtitle\w+ \w+Sample(Source)? PathedTarget setMetadataTags disposition
  transformationMatrix decoderConfig`);

const SUBTITLES = ['getSubtitleTrackData', 'addSubtitleCue'];

/** What is cut from each module, beyond what is cut from all. */
const MODULES: Record<string, (source: LibrarySource) => void> = {
  'media-source.js'(source) {
    source.assume(
      /config\.transform|config\.sizeChangeBehavior|this\.encodingConfig\.alpha/,
      'undefined',
    );
    source.assume(
      /this\.(customEncoder|alphaEncoder|splitter|resampler|frameRateLastSample)/,
      'null',
    );
    source.assume(/custom(Video|Audio)Encoders\.find/, '(() => {})');
    source.assume(/sizeChangeBehavior !== 'passThrough'/, 'false');
    source.removeMethods('VideoEncoderWrapper', ['padFrameRate']);
  },
  'sample.js'(source) {
    source.keepMethods('VideoSample', [
      'codedWidth',
      'codedHeight',
      'microsecondTimestamp',
      'microsecondDuration',
      'close',
      'toVideoFrame',
    ]);
    source.removeMethods('AudioSample', ['clone', 'trim', 'toAudioBuffer', 'fromAudioBuffer']);
    source.assume(/(data|this\._data) instanceof (Video|Audio)SampleResource/, 'false');
  },
  'packet.js'(source) {
    source.removeMethods('EncodedPacket', [
      'toEncodedVideoChunk',
      'alphaToEncodedVideoChunk',
      'toEncodedAudioChunk',
    ]);
  },
  'output.js'(source) {
    source.removeMethods('Output', [
      'addSubtitleTrack',
      'setMetadataTags',
      '_getTarget',
      '_getInitTarget',
    ]);
    source.removeMethods('OutputTrack', ['canBePairedWith']);
  },
  'isobmff-muxer.js'(source) {
    source.assume(
      /this\.is(Fragmented|Cmaf)|format instanceof CmafOutputFormat|this\.fastStart === 'reserve'/,
      'false',
    );
    source.removeMethods('IsobmffMuxer', [
      ...SUBTITLES,
      'processWebVTTCues',
      'getMimeType',
      'finalizeFragment',
      'forceFragmentFinalization',
      'createFastStartReserveMdat',
      'computeSampleTableSizeUpperBound',
    ]);
  },
  'isobmff-boxes.js'(source) {
    source.assume(/(trackData\.)?muxer\.isFragmented/, 'false');
    // It holds the tags, and is left out of a file that has none.
    source.rewrite('udta(muxer)', 'null');
  },
  'matroska-muxer.js'(source) {
    source.assume(/this\.format\._options\.appendOnly/, 'undefined');
    source.rewrite('this.maybeCreateTags();', '');
    source.rewrite('this.maybeCreateAttachments();', '');
    source.removeMethods('MatroskaMuxer', [
      ...SUBTITLES,
      'getMimeType',
      'maybeCreateTags',
      'maybeCreateAttachments',
    ]);
  },
};

export function trimMediabunny(source: LibrarySource): void {
  const encoder = readFileSync(ENCODER, 'utf8');
  const [option] = OTHER_OPTIONS.exec(encoder) ?? [];
  if (option) throw new Error(`${ENCODER} names ${option}. Update tools/build/trim-mediabunny.ts.`);
  const codecs = OTHER_CODECS.filter((codec) => !encoder.includes(`'${codec}'`));
  source.removeCases(codecs);
  source.assumeIfThere(new RegExp(`[\\w.]*[cC]odec === '(${codecs.join('|')})'`), 'false');
  source.assumeIfThere(/\w+\.type === 'subtitle'/, 'false');
  source.assumeIfThere(
    /this\.(formatOptions|format\._options|encodingConfig)\.on[A-Z]\w+/,
    'undefined',
  );
  source.assumeIfThere(/[\w.]*track\.metadata\.(disposition|decoderConfig)/, 'undefined');
  const name = basename(source.file);
  // That one checks what the browser's encoders give.
  if (name !== 'codec.js') source.removeTypeChecks();
  MODULES[name]?.(source);
}
