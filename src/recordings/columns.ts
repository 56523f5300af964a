// Columns of bytes, each compressed by itself so that it gets a code of its own, as one text.
import { damaged, fromText, toText } from './armour';
import { ByteReader, ByteWriter } from './bytes';
import { deflate, inflate, type Bytes } from './compression';
import { checkLimit, LARGEST_DESCRIPTION, LARGEST_UNPACKED } from './limits';

/** In the order in which they are written, after the description. */
const NAMES = ['waits', 'nibbles', 'holds', 'gaps', 'steps', 'floats'] as const;

/**
 * `waits` has the ticks for which keys were up, in sixteens, and `nibbles` what is left over, which is as good as
 * random. `holds` has the ticks for which they were down, and `gaps` those between any other changes. `steps` has
 * how far each number is from its guess, on a grid, and `floats` the numbers that are on none.
 */
export type Columns<Column> = Record<(typeof NAMES)[number], Column>;

export function newColumns(): Columns<ByteWriter> {
  return Object.fromEntries(NAMES.map((name) => [name, new ByteWriter()])) as Columns<ByteWriter>;
}

async function unpack(bytes: Bytes, size: number): Promise<Bytes> {
  const whole = await inflate(bytes, size);
  if (!whole) throw damaged('it unpacks to more than it says');
  if (whole.length < size) throw damaged('it unpacks to less than it says');
  return whole;
}

function checkSizes(sizes: readonly number[]): void {
  checkLimit('bytes of description', sizes[0] ?? 0, LARGEST_DESCRIPTION);
  const total = sizes.reduce((sum, size) => sum + size);
  checkLimit('bytes when unpacked', total, LARGEST_UNPACKED);
}

/** Each column is its size, its size when compressed, and those bytes. */
export async function packColumns(
  description: unknown,
  columns: Columns<ByteWriter>,
): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(description));
  const all = [json, ...NAMES.map((name) => columns[name].bytes)];
  checkSizes(all.map(({ length }) => length));
  const packed = new ByteWriter();
  for (const bytes of all) {
    const deflated = await deflate(bytes);
    packed.whole(bytes.length);
    packed.whole(deflated.length);
    packed.append(deflated);
  }
  return toText(packed.bytes);
}

/** `read` is given the description first, so that it can refuse it before the rest is unpacked. */
export async function unpackColumns<Description>(
  text: string,
  read: (json: unknown) => Description,
): Promise<{ description: Description; columns: Columns<ByteReader> }> {
  const packed = new ByteReader(fromText(text));
  const next = (): { size: number; bytes: Bytes } => ({
    size: packed.whole(),
    bytes: packed.take(packed.whole()),
  });
  const first = next();
  const rest = NAMES.map((name) => ({ name, ...next() }));
  checkSizes([first, ...rest].map(({ size }) => size));
  const description = read(parse(await unpack(first.bytes, first.size)));
  const columns = {} as Columns<ByteReader>;
  for (const { name, bytes, size } of rest)
    columns[name] = new ByteReader(await unpack(bytes, size));
  return { description, columns };
}

function parse(bytes: Bytes): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged('its description is not JSON');
  }
}
