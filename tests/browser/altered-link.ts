import { packRecording, unpackRecording } from '../../src/recordings/link';
import { splitLink } from '../../src/session/links';

/** The link that watches `link`'s recording, with the fields that `change` gives for it. */
export async function alteredLink(link, change) {
  const recording = await unpackRecording(splitLink(link).query.get('run'));
  return `#/watch?run=${await packRecording({ ...recording, ...change(recording) })}`;
}

export const doctored = ({ result }) => ({ result: { ...result, score: 9_999_999 } });
export const underOtherRules = ({ rulesVersion }) => ({ rulesVersion: rulesVersion + 1 });
