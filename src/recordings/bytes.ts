// Numbers in and out of a column of bytes.
import { damaged } from './armour';

/** A gap of this many ticks, with more to follow. */
const LONG_GAP = 255;

export class ByteWriter {
  private readonly written: number[] = [];
  private nibbles = 0;

  get bytes(): Uint8Array<ArrayBuffer> {
    return Uint8Array.from(this.written);
  }

  /** Gaps between changes fall off evenly, and for that this compresses better than `whole`. */
  gap(ticks: number): void {
    for (; ticks >= LONG_GAP; ticks -= LONG_GAP) this.written.push(LONG_GAP);
    this.written.push(ticks);
  }

  /** Seven bits a byte, the lowest first. The top bit says that more follow. */
  whole(value: number): void {
    for (; value >= 128; value = Math.floor(value / 128)) this.written.push(128 + (value % 128));
    this.written.push(value);
  }

  /** Two to a byte, the low one first. A column of these holds nothing else. */
  nibble(value: number): void {
    this.written.push(this.nibbles++ % 2 === 0 ? value : (this.written.pop() ?? 0) + 16 * value);
  }

  float(value: number): void {
    const view = new DataView(new ArrayBuffer(8));
    view.setFloat64(0, value);
    this.append(new Uint8Array(view.buffer));
  }

  append(bytes: Uint8Array): void {
    for (const byte of bytes) this.written.push(byte);
  }
}

export class ByteReader {
  private at = 0;
  private nibbles = 0;
  private pair = 0;

  constructor(private readonly bytes: Uint8Array<ArrayBuffer>) {}

  get isAtEnd(): boolean {
    return this.at === this.bytes.length;
  }

  gap(): number {
    for (let ticks = 0; ; ticks += LONG_GAP) {
      const byte = this.byte();
      if (byte < LONG_GAP) return ticks + byte;
    }
  }

  whole(): number {
    for (let value = 0, scale = 1; scale < Number.MAX_SAFE_INTEGER; scale *= 128) {
      const byte = this.byte();
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
    throw damaged('a number in it has no end');
  }

  nibble(): number {
    return this.nibbles++ % 2 === 0 ? (this.pair = this.byte()) % 16 : this.pair >> 4;
  }

  float(): number {
    const { buffer, byteOffset } = this.take(8);
    return new DataView(buffer, byteOffset).getFloat64(0);
  }

  take(count: number): Uint8Array<ArrayBuffer> {
    if (this.at + count > this.bytes.length) throw endsEarly();
    return this.bytes.subarray(this.at, (this.at += count));
  }

  private byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw endsEarly();
    return byte;
  }
}

function endsEarly(): Error {
  return damaged('it holds less than it lists');
}
