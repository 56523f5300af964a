import { damaged } from './armour';

export type Bytes = Uint8Array<ArrayBuffer>;

/** A browser inflates all that it is handed at once, and a byte can become a thousand. */
const SLICE_BYTES = 4096;

export async function deflate(bytes: Bytes): Promise<Bytes> {
  if (bytes.length === 0) return bytes;
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Null as soon as there are more than `most` bytes. `noun` is what they hold, for an error. */
export async function inflate(bytes: Bytes, most: number, noun?: string): Promise<Bytes | null> {
  const whole = new Uint8Array(most);
  if (most === 0) return whole;
  let [read, filled] = [0, 0];
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (read < bytes.length) controller.enqueue(bytes.subarray(read, (read += SLICE_BYTES)));
      else controller.close();
    },
  });
  const sink = new WritableStream<Uint8Array>({
    // Past the end `set` throws, which stops the stream.
    write: (chunk) => whole.set(chunk, (filled += chunk.length) - chunk.length),
  });
  try {
    await slices.pipeThrough(new DecompressionStream('deflate-raw')).pipeTo(sink);
    return whole.subarray(0, filled);
  } catch {
    if (filled > most) return null;
    throw damaged('it cannot be unpacked', noun);
  }
}
