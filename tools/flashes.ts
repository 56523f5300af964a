// Measures the production build's busiest moments against WCAG 2.3.1. Words choose scenes by name.
import { withBuild } from './browser';
import { captureScene } from './flashes/capture';
import { AREA_LIMIT, FLASH_LIMIT, measureFlashes, type Reading } from './flashes/measure';
import { SCENES } from './flashes/scenes';

const WINDOW = { width: 320, height: 180 };
const FRAMES_PER_SECOND = 60;
const COLUMNS = [34, 11, 8, 8, 7, 8, 8];

function printRow(...cells: string[]): void {
  console.log(
    cells
      .map((cell, index) => cell.padEnd(COLUMNS[index] ?? 0))
      .join('')
      .trimEnd(),
  );
}

function cellsOf({ flashesPerSecond, area, looseArea }: Reading): string[] {
  return [
    String(flashesPerSecond),
    ...[area, looseArea].map((share) => `${(100 * share).toFixed(1)}%`),
  ];
}

const words = process.argv.slice(2);
const unknown = words.find((word) => !SCENES.some(({ name }) => name.includes(word)));
if (unknown !== undefined) {
  const names = SCENES.map(({ name }) => name).join('\n  ');
  console.error(`No scene has "${unknown}" in its name. The scenes are:\n  ${names}`);
  process.exit(2);
}
const scenes = SCENES.filter(
  ({ name }) => words.length === 0 || words.some((word) => name.includes(word)),
);

await withBuild(async (browser, site) => {
  const page = await browser.newPage({ viewport: WINDOW });
  await page.goto(`${site}?manual&quality=low#/stats`);
  console.log(
    `A scene fails at over ${FLASH_LIMIT} flashes a second on over ${100 * AREA_LIMIT}% of a 10° field.`,
  );
  printRow('Scene', 'Flashes/s', 'Area', 'Loose', 'Red/s', 'Area', 'Loose');
  for (const scene of scenes) {
    const { general, red, passes } = measureFlashes(
      await captureScene(page, scene, FRAMES_PER_SECOND),
    );
    printRow(scene.name, ...cellsOf(general), ...cellsOf(red), passes ? 'passes' : 'FAILS');
    if (!passes) process.exitCode = 1;
  }
});
