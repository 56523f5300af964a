import type { Mission } from './mission';

const HITS = 12;

export const METEOR_STORM: Mission = {
  title: 'Meteor Storm',
  brief: `Hit the bumpers ${HITS} times. Each hit pays more than the last.`,
  goal: HITS,
  seconds: 45,
  lit: () => ['bumpers'],
  call: () => 'Shoot the bumpers',
  worth: ({ made }) => 10_000 * (made + 1),
};
