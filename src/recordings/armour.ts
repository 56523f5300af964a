// Bytes as letters and digits, which no chat app or Markdown takes for punctuation: `1v`, the number of bytes,
// `c`, a checksum of eight digits, and then the bytes in base 62. The `1` is the format's version.
import { formatScore } from '../platform/format';
import { hash } from '../sim/data';

export const FORMAT_VERSION = 1;

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** 62 to the 43rd is just over 256 to the 32nd, so these blocks waste next to nothing. */
const BLOCK_BYTES = 32;
const BLOCK_DIGITS = 43;
const HEAD = /^\d+v(\d{1,9})c([\da-f]{8})/;
const PART_OF_HEAD = /^(?:\d+(?:v(?:\d+(?:c[\da-f]{0,7})?)?)?)?$/;

/** `noun` is what the text holds, here and below. */
export function damaged(detail: string, noun = 'recording'): Error {
  return new Error(`The ${noun} is damaged: ${detail}.`);
}

export function checkVersion(version: number, noun = 'recording'): void {
  if (version > FORMAT_VERSION)
    throw new Error(
      `The ${noun} is in a newer format, version ${version}, and this arcade reads version ${FORMAT_VERSION}. Reload to update it.`,
    );
}

function digitsFor(bytes: number): number {
  return Math.ceil((bytes * BLOCK_DIGITS) / BLOCK_BYTES);
}

export function toText(bytes: Uint8Array): string {
  const blocks: string[] = [];
  for (let at = 0; at < bytes.length; at += BLOCK_BYTES) {
    const block = bytes.subarray(at, at + BLOCK_BYTES);
    let value = block.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    const digits: string[] = [];
    for (let left = digitsFor(block.length); left > 0; left--, value /= 62n)
      digits.push(DIGITS.charAt(Number(value % 62n)));
    blocks.push(digits.join(''));
  }
  const body = blocks.join('');
  return `${FORMAT_VERSION}v${bytes.length}c${hash([body])}${body}`;
}

/** Whatever else a mail or a chat has put into the text, or after it, is passed over. */
export function fromText(given: string, noun = 'recording'): Uint8Array<ArrayBuffer> {
  const text = given
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/[^\da-z]/gi, '');
  checkVersion(Number(/^(\d{1,4})v/.exec(text)?.[1]), noun);
  const [head, count, checksum] = HEAD.exec(text) ?? [];
  if (!head && PART_OF_HEAD.test(text))
    throw new Error(`The ${noun} was cut short: next to nothing is left of it.`);
  if (!head || !text.startsWith(`${FORMAT_VERSION}v`))
    throw damaged('it does not begin like one', noun);

  const length = head.length + digitsFor(Number(count));
  if (text.length < length)
    throw new Error(
      `The ${noun} was cut short: it has ${formatScore(text.length)} of its ${formatScore(length)} characters. Ask for it again, or as a file.`,
    );
  const body = text.slice(head.length, length);
  if (hash([body]) !== checksum)
    throw damaged('some of its characters have changed on the way', noun);

  const bytes = new Uint8Array(Number(count));
  for (let block = 0; block * BLOCK_BYTES < bytes.length; block++) {
    const digits = body.slice(block * BLOCK_DIGITS, (block + 1) * BLOCK_DIGITS).split('');
    let value = digits.reduceRight((sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
    const end = Math.min(bytes.length, (block + 1) * BLOCK_BYTES);
    for (let at = end - 1; at >= block * BLOCK_BYTES; at--, value >>= 8n)
      bytes[at] = Number(value & 255n);
  }
  return bytes;
}
