// A recording as the text of a link's `run` option.
import { decode, encode } from './codec';
import { joined, readHeader, type Header } from './header';
import { checkLimit, LONGEST_LINK, LONGEST_LINK_TEXT } from './limits';
import type { Recording, Series } from './recording';

export { LONGEST_LINK };

/** A link's score curve is thinned to this many values. */
const MOST_SCORES = 32;

function thinned({ every, values }: Series<number>): Series<number> {
  const stride = Math.ceil(values.length / MOST_SCORES) || 1;
  return { every: every * stride, values: values.filter((_, index) => index % stride === 0) };
}

/** The fields' names would take a twentieth of a link. */
function toList({ game, rulesVersion, stage, setup, ticks, result }: Header): unknown[] {
  const { mode, seed, tuning, loadout, players } = setup;
  const { score, outcome, hash, against } = result;
  const rare = players ? [against ?? null, players] : against === undefined ? [] : [against];
  const ending = [score, outcome, hash, ...rare];
  return [game, rulesVersion, stage, mode, seed, tuning, loadout, ticks, ...ending];
}

function fromList(list: unknown): Header {
  const fields: unknown[] = Array.isArray(list) ? list : [];
  const [game, rulesVersion, stage, mode, seed, tuning, loadout, ticks, ...ending] = fields;
  const [score, outcome, hash, against = null, players] = ending;
  const result = { score, ...(against !== null && { against }), outcome, hash };
  const setup = { seed, mode, tuning, loadout, ...(players !== undefined && { players }) };
  return readHeader({ game, rulesVersion, stage, setup, ticks, result });
}

/** However long it is. `watchLink` tells whether it can be used. */
export async function packRecording(recording: Recording): Promise<string> {
  const { changes, scores } = recording;
  const contents = { changes, scores: scores && thinned(scores), trace: null };
  return encode(contents, toList(readHeader(recording)));
}

export async function unpackRecording(text: string): Promise<Recording> {
  checkLimit('characters in its link', text.length, LONGEST_LINK_TEXT);
  const { run, contents } = await decode(text, fromList);
  return joined(run, contents);
}

/** A link's whole address, and whether that is short enough to hand to a person. */
export function addressOf(link: string): { address: string; fits: boolean } {
  const address = location.origin + location.pathname + link;
  return { address, fits: address.length <= LONGEST_LINK };
}

export async function watchLink(recording: Recording): Promise<{ address: string; fits: boolean }> {
  return addressOf(`#/watch?run=${await packRecording(recording)}`);
}
