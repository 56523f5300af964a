// A recording as the text of a link's `run` option.
import { fromText, toText } from './armour';
import type { Recording } from './recording';

export { LONGEST_LINK } from './limits';

async function through(bytes: BlobPart, stream: GenericTransformStream): Promise<Response> {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream));
}

export async function packRecording(recording: Recording, isWhole = false): Promise<string> {
  const text = JSON.stringify(isWhole ? recording : { ...recording, trace: null });
  const packed = await through(text, new CompressionStream('deflate-raw'));
  return toText(new Uint8Array(await packed.arrayBuffer()));
}

export async function unpackRecording(text: string): Promise<Recording> {
  const bytes = fromText(text) as BlobPart;
  return (await through(bytes, new DecompressionStream('deflate-raw'))).json();
}
