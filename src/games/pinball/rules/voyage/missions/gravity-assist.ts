import type { Mission } from './mission';

const TURNS = 40;

export const GRAVITY_ASSIST: Mission = {
  title: 'Gravity Assist',
  brief: `Lap the orbit until the spinner has turned ${TURNS} times. A hard shot spins it longer.`,
  goal: TURNS,
  seconds: 50,
  lit: () => ['spinner'],
  call: () => 'Spin the left orbit',
  worth: () => 15_000,
};
