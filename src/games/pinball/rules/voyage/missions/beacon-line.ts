import { STANDUPS } from '../shots';
import type { Mission } from './mission';

export const BEACON_LINE: Mission = {
  title: 'Beacon Line',
  brief: 'Hit the green targets in order: I, then O, then N.',
  goal: STANDUPS.length,
  seconds: 60,
  lit: ({ made }) => STANDUPS.slice(made, made + 1),
  call: ({ made }) => `Hit green target ${'ION'.charAt(made)}`,
  worth: () => 200_000,
};
