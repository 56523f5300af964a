// `arcade.share`. It is fetched on demand.
import { checkInBackground } from '../recordings/check';
import { checkLimit, LONGEST_LINK_TEXT } from '../recordings/limits';
import { watchLink } from '../recordings/link';
import type { Recording } from '../recordings/recording';
import type { Rules } from '../sim/rules';

/** With the curve and the trace that playing it again gives. */
export async function withSeries(recording: Recording, rules: Rules): Promise<Recording> {
  return (await checkInBackground(rules, recording)).recording;
}

export async function shareRun(recording: Recording | null, rules?: Rules): Promise<string> {
  if (!recording)
    throw new Error(
      'arcade.share needs a run that was recorded from its start. This one was taken over from the showcase, or continued without its recording.',
    );
  // A run that was taken over has no curve of its own.
  const { address } = await watchLink(
    recording.scores || !rules ? recording : await withSeries(recording, rules),
  );
  checkLimit('characters in its link', address.length, LONGEST_LINK_TEXT);
  return address;
}
