// Takes the docs' pictures, and the preview for shared links, from the production build.
import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { PlayOptions, RunStatus } from '../src/app/api-types';
import { CATALOGUE } from '../src/games/catalogue';
import { withBuild } from './browser';
import { shootAnimation } from './shots/animation';
import { shootCampaign } from './shots/campaign';
import { shootEditor } from './shots/editor';
import { shootPuzzles } from './shots/puzzles';
import { shootRush } from './shots/rush';
import { shootTournament } from './shots/tournament';

/** The picture is taken `seconds` after the run first passes `from`. */
type Pose = PlayOptions & { from?: (run: RunStatus) => boolean; seconds: number };

const USUAL: Pose = { seconds: 20 };
/** By the picture's name, which is a game's or a pinball table's. */
const POSES: Readonly<Record<string, Pose>> = {
  pinball: {
    mode: 'three-ball',
    bot: 'casual',
    seed: 2,
    from: ({ facts }) => facts.multiballs === 1,
    seconds: 8,
  },
  boardwalk: { stage: 'boardwalk', mode: 'three-ball', seconds: 40 },
  foundry: {
    stage: 'foundry',
    mode: 'three-ball',
    from: ({ facts }) => facts.multiballs === 1,
    seconds: 3,
  },
  spinner: { from: ({ facts }) => facts.round === 5, seconds: 3.4 },
  dodgeball: { mode: 'junior', seconds: 30 },
  chomp: { mode: 'level-5', bot: 'casual', seed: 20, seconds: 14.02 },
  invaders: { stage: 'tidebreaker', seed: 5, seconds: 98.8 },
};
/** Trails are laid by drawn frames, so some lead up to each picture. */
const RUN_UP = { frames: 20, seconds: 0.8 };
const PICTURE = { width: 1280, height: 720 };
const PREVIEW = { width: 1200, height: 630 };
/** A ball that drains, and that a lower gravity keeps in play. */
const RESCUE = { seed: 10, gravity: '0.5' };
/** A bot's badge and the hint about sound are not what a player sees. */
const HIDDEN = '.badge, .sound-hint { display: none }';

async function save(page: Page, path: string): Promise<void> {
  await page.evaluate(() => window.arcade.draw());
  await page.screenshot({ path, quality: 85, style: HIDDEN, timeout: 0 });
  console.log(path);
}

function saveSheet(address: string, path: string): void {
  writeFileSync(path, Buffer.from(address.slice(address.indexOf(',') + 1), 'base64'));
  console.log(path);
}

async function poseLab(page: Page): Promise<void> {
  await page.evaluate(async (seed) => {
    await window.arcade.play('pinball', { seed, bot: 'casual' });
    await window.arcade.advance(900);
  }, RESCUE.seed);
  await page.getByRole('button', { name: 'Rewind' }).click();
  await page.getByRole('checkbox', { name: 'Bot plays' }).uncheck();
  await page.getByRole('textbox', { name: 'Gravity' }).fill(RESCUE.gravity);
  await page.keyboard.press('Enter');
}

async function poseSandbox(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await window.arcade.play('pinball', { stage: 'sandbox', tune: { elasticity: 0.8 } });
    window.arcade.place('ball-1', { x: 0.06, y: 0.9, vx: 0.16, vy: 0 });
    await window.arcade.advance(2.6);
  });
  await page.getByRole('button', { name: 'Strobe' }).click();
  await page.keyboard.press('KeyP');
}

await withBuild(async (browser, site) => {
  const page = await browser.newPage({ viewport: PICTURE });
  await page.goto(`${site}?manual&quality=high#/`);
  await page.evaluate(() => window.arcade.advance(6));
  // A frame refreshes one machine's screen.
  for (const _ of CATALOGUE) await page.evaluate(() => window.arcade.draw());
  await save(page, 'docs/hall.jpg');
  await page.setViewportSize(PREVIEW);
  await save(page, 'assets/preview.jpg');

  await page.setViewportSize(PICTURE);
  for (const id of new Set([...CATALOGUE.map((game) => game.id), ...Object.keys(POSES)])) {
    const { from = () => true, seconds, ...options } = POSES[id] ?? USUAL;
    await page.evaluate(
      ([game, chosen]) => window.arcade.play(game, { seed: 3, bot: 'expert', ...chosen }),
      [CATALOGUE.some((game) => game.id === id) ? id : 'pinball', options] as const,
    );
    for (;;) {
      const { run } = await page.evaluate(() => window.arcade.status());
      if (!run || run.outcome) throw new Error(`The run of ${id} ended before its pose.`);
      if (from(run)) break;
      await page.evaluate(() => window.arcade.advance(0.25));
    }
    await page.evaluate((time) => window.arcade.advance(time), seconds - RUN_UP.seconds);
    await page.evaluate(async (runUp) => {
      for (let frame = 0; frame < runUp.frames; frame++) {
        window.arcade.draw();
        await window.arcade.advance(runUp.seconds / runUp.frames);
      }
    }, RUN_UP);
    await save(page, `docs/${id}.jpg`);
  }
  saveSheet(await shootPuzzles(page), 'docs/puzzles.jpg');
  saveSheet(await shootCampaign(page), 'docs/campaign.jpg');
  saveSheet(await shootRush(page), 'docs/rush.jpg');
  saveSheet(await shootTournament(page), 'docs/tournament.jpg');
  await poseLab(page);
  await save(page, 'docs/lab.jpg');
  await poseSandbox(page);
  await save(page, 'docs/sandbox.jpg');
  await shootEditor(page, (path) => save(page, path));
  await page.close();
  await shootAnimation(browser, site, 'docs/arcade.webp', HIDDEN);
});
