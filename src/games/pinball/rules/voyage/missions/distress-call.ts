import { RAMPS } from '../shots';
import type { Mission } from './mission';

const REWARD = 1_000_000;
const LOST_EACH_TENTH = 4000;

export const DISTRESS_CALL: Mission = {
  title: 'Distress Call',
  brief: 'Hurry up either ramp. The reward starts at a million and falls fast.',
  goal: 1,
  seconds: 22,
  lit: () => RAMPS,
  call: () => 'Hurry! Either ramp',
  worth: ({ seconds }) => REWARD - LOST_EACH_TENTH * Math.floor(10 * seconds),
};
