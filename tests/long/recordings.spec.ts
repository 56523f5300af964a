// Each game, by each device: the link plays the same in a fresh Chromium, in Node, and in Firefox where there is one.
// It prints the size of a minute of each.
import { execFileSync } from 'node:child_process';
import { CATALOGUE } from '../../src/games/catalogue';
import { packRecording, unpackRecording } from '../../src/recordings/link';
import { gamepadsOn } from '../browser/devices';
import { expect, test } from '../browser/fixtures';
import { drawNoPixels } from '../browser/page-scripts';
import { FIREFOX, withFirefox } from './firefox';
import { dispatch, HANDS, perform, scriptOf } from './hands';

const ENDS_OF_GESTURES = ['keyup', 'mousedown', 'pointerup', 'pad'];

const read = (link) => unpackRecording(link.split('run=')[1]);

/** Plays for a minute, in as many runs as that takes. The first gestures are real input. */
async function playMinute(page, game, device) {
  const script = scriptOf(device, game, 60);
  const real = 1 + script.findIndex(({ type }, at) => at > 8 && ENDS_OF_GESTURES.includes(type));
  const runs = [];
  for (let done = 0; done < script.length;) {
    const mode = game.id === 'pinball' ? 'three-ball' : undefined;
    await page.evaluate((all) => arcade.play(...all), [game.id, { mode, seed: 7 + runs.length }]);
    if (done === 0) await perform(page, script.slice(0, (done = real)));
    done += await page.evaluate(dispatch, script.slice(done));
    runs.push(
      await page.evaluate(async () => ({ ...arcade.status().run, link: await arcade.share() })),
    );
  }
  return runs;
}

/** The length of the link's text, had the runs been one. */
async function sizeAsOne(runs) {
  const recordings = await Promise.all(runs.map(({ link }) => read(link)));
  const [changes, held] = [[], new Map()];
  let start = 0;
  for (const recording of recordings) {
    for (const change of recording.changes) {
      if (change.type === 'hold' && held.get(change.action) === change.isDown) continue;
      if (change.type === 'hold') held.set(change.action, change.isDown);
      changes.push({ ...change, tick: start + change.tick });
    }
    start += recording.ticks;
  }
  return (await packRecording({ ...recordings[0], ticks: start, changes })).length;
}

async function watch(page, link, seconds) {
  await page.goto('about:blank');
  await page.goto(link.replace('#', '?manual&quality=low#'));
  return page.evaluate(async (time) => {
    await arcade.ready;
    await arcade.advance(time + 1);
    return { status: arcade.status(), sent: await arcade.share() };
  }, seconds);
}

async function expectSameIn(page, runs) {
  expect(runs.size).toBeGreaterThan(2);
  for (const [device, { link, seconds, score, hash }] of runs) {
    const { status, sent } = await watch(page, link, seconds);
    expect(status, device).toMatchObject({ screen: 'watching', run: { seconds, score, hash } });
    const { changes, result } = await read(link);
    expect(await read(sent), `${device}, as this browser packs it`).toMatchObject({
      changes,
      result,
    });
  }
}

test.use({ hasTouch: true });

for (const each of CATALOGUE) {
  test.describe.serial(each.id, () => {
    const longest = new Map();

    test('a link plays the same in a fresh browser and in Node', async ({
      page,
      game,
      browser,
    }) => {
      const plugIn = await gamepadsOn(page);
      await game.open(`#/${each.id}`);
      const sizes = [];
      for (const device of Object.keys(HANDS)) {
        if (device === 'mouse' && !each.controls.pointer) continue;
        if (device === 'pad') await plugIn(0);
        const runs = await playMinute(page, each, device);
        const run = runs.toSorted((first, second) => second.seconds - first.seconds)[0];
        expect((await read(run.link)).changes.length, device).toBeGreaterThan(run.seconds);
        longest.set(device, run);
        sizes.push(`${device} ${await sizeAsOne(runs)}`);
        const printed = execFileSync(process.execPath, [
          '--import',
          'tsx',
          'tools/verify.ts',
          run.link,
        ]);
        const { mode, stage, seconds, score, hash } = run;
        const expected = { game: each.id, mode, stage, seconds, score, hash, verified: true };
        expect(JSON.parse(printed), device).toEqual(expected);
      }
      console.log(`A minute of ${each.id}, in characters: ${sizes.join(', ')}`);
      const fresh = await browser.newPage();
      await fresh.addInitScript(drawNoPixels);
      await expectSameIn(fresh, longest).finally(() => fresh.close());
    });

    test('and in Firefox', async () => {
      test.skip(!FIREFOX, 'Firefox is not on the PATH.');
      test.skip(process.platform === 'linux' && !process.env.DISPLAY, 'Its WebGL needs a display.');
      await withFirefox((page) => expectSameIn(page, longest));
    });
  });
}
