// What Endless offers after each wave.
export const UPGRADES = {
  trigger: { name: 'Hair trigger', text: 'Fire 15% faster', most: 6 },
  engine: { name: 'Afterburner', text: 'Move 12% faster', most: 4 },
  pierce: { name: 'Hard shot', text: 'A shot goes through one more', most: 3 },
  wings: { name: 'Wing guns', text: 'Ricochet shots, more often with each', most: 3 },
  wrecker: { name: 'Wrecking ball', text: 'Wrecks are a quarter wider', most: 3 },
  fuse: { name: 'Long fuse', text: 'The chain lasts 1 s longer, and goes 2 higher', most: 4 },
  battery: { name: 'Battery', text: 'Weapons last half as long again', most: 3 },
  life: { name: 'Spare ship', text: 'One more life', most: 3 },
  rebuild: { name: 'Rebuild', text: 'Up to 15,000 people come home', most: null },
  bunkers: { name: 'Masons', text: 'Every bunker is made whole', most: null },
  bounty: { name: 'Bounty', text: 'Everything scores 10% more', most: null },
} as const satisfies Record<string, { name: string; text: string; most: number | null }>;

export type UpgradeId = keyof typeof UPGRADES;
export const UPGRADE_IDS = Object.keys(UPGRADES) as UpgradeId[];

/** How many of it have been taken. */
export function levelOf(
  { upgrades }: { upgrades: Partial<Record<UpgradeId, number>> },
  id: UpgradeId,
): number {
  return upgrades[id] ?? 0;
}
