export const WORLD_IDS = ['harbour', 'moon', 'giant'] as const;
export type WorldId = (typeof WORLD_IDS)[number];

/** `gravity` is the knob's default there. */
export const WORLDS: Readonly<Record<WorldId, { name: string; gravity: number }>> = {
  harbour: { name: 'Harbour', gravity: 4.5 },
  moon: { name: 'Moon Base', gravity: 1.6 },
  giant: { name: 'Cloud City', gravity: 9 },
};

export const ENDLESS_WORLD: WorldId = 'harbour';
