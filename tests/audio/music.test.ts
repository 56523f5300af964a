import { expect, test } from 'vitest';
import { stepSeconds, track, voicesAt } from '../../src/audio/music';
import { tone } from '../../src/audio/voices';

test('tension hurries a tune and brings in its tense tracks', () => {
  const instrument = (pitch, seconds) => [tone('sine', pitch, seconds, 1)];
  const tune = {
    beatsPerMinute: 60,
    tracks: [track('A4', instrument), track('A5', instrument, 0.5)],
  };
  expect(voicesAt(tune, 0)).toMatchObject([{ pitch: 440, seconds: 0.25 }]);
  expect(voicesAt(tune, 0, 0.5)).toMatchObject([{ pitch: 440 }, { pitch: 880 }]);
  expect(stepSeconds(tune, 1)).toBeLessThan(0.8 * stepSeconds(tune));
});
