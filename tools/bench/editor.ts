// How soon the editor answers a drag of the real mouse, on the real frame loop.
import type { Browser, Page } from '@playwright/test';
import { quantile } from '../../src/sim/quantile';
import { packStage } from '../../src/recordings/stage-link';
import { onBoard } from '../editor-board';
import { crowdedTable } from './simulation';

const MOVES = 20;
const WARM_UP_MILLISECONDS = 10_000;
/** Where on the starter table each drag takes hold. A wall's point is held after a click on that wall. */
const DRAGS = { 'move a bumper': [85, 860], 'reshape a wall': [-243, 150] } as const;

/** In milliseconds from the move: until the frame's script has run, its pixels are there, and the new fan is drawn. */
interface Delays {
  script: number;
  picture: number;
  fan: number;
}

declare global {
  interface Window {
    timeNextMove(): void;
    delays: Promise<Delays>;
  }
}

/** Runs in the page before its own code. A frame callback that is asked for now follows the arcade's own. */
function installTimer(): void {
  const afterFrame = (): Promise<unknown> => new Promise(requestAnimationFrame);
  let onFan = (): void => {};
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, worker: Worker, given) {
      if (given[0].job === 'fan') worker.addEventListener('message', onFan, { once: true });
      return Reflect.apply(post, worker, given);
    },
  });
  window.timeNextMove = () => {
    const answered = new Promise<void>((resolve) => (onFan = resolve));
    const moved = new Promise<Event>((resolve) =>
      addEventListener('pointermove', resolve, { once: true, capture: true }),
    );
    window.delays = moved.then(async ({ timeStamp }) => {
      const fan = answered.then(afterFrame).then(() => performance.now() - timeStamp);
      await afterFrame();
      const script = performance.now() - timeStamp;
      const gl = document.querySelector<HTMLCanvasElement>('#picture')?.getContext('webgl2');
      gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      return { script, picture: performance.now() - timeStamp, fan: await fan };
    });
  };
}

async function timeDrag(page: Page, [x, y]: readonly [number, number]): Promise<object> {
  const [left, top] = await onBoard(page, x, y);
  await page.mouse.click(left, top);
  await page.mouse.down();
  await page.mouse.move(left + 8, top - 8);
  await page.waitForTimeout(2000);
  const all: Delays[] = [];
  for (let move = 1; move <= MOVES; move++) {
    await page.evaluate(() => window.timeNextMove());
    await page.mouse.move(left + 8 + 2 * move, top - 8 - (move % 2) * 6);
    all.push(await page.evaluate(() => window.delays));
  }
  await page.mouse.up();
  const releasedAt = Date.now();
  await page.waitForFunction(() => !document.querySelector('.shading'), null, { timeout: 0 });
  const figures = (['script', 'picture', 'fan'] as const).map((name) => [
    name,
    [0.5, 0.95]
      .map((share) =>
        quantile(
          all.map((each) => each[name]),
          share,
        ).toFixed(0),
      )
      .join(' / '),
  ]);
  return { ...Object.fromEntries(figures), shading: Date.now() - releasedAt };
}

/** Pans for a while, so that automatic quality finds its level, and a notice that it may give takes its room. */
async function warmUp(page: Page): Promise<void> {
  const [left, top] = await onBoard(page, 0, 500);
  await page.mouse.move(left, top);
  await page.mouse.down({ button: 'right' });
  for (let move = 0, end = Date.now() + WARM_UP_MILLISECONDS; Date.now() < end; move++)
    await page.mouse.move(left + 10 + (move % 20), top);
  await page.mouse.up({ button: 'right' });
  await page.getByRole('button', { name: 'Fit' }).click();
}

export async function editorDelays(browser: Browser, site: string): Promise<object[]> {
  const rows = [];
  for (const parts of [50, 500]) {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      serviceWorkers: 'block',
    });
    await page.addInitScript(`globalThis.__name = (each) => each; (${installTimer})()`);
    await page.goto(`${site}#/editor?custom=${await packStage(crowdedTable(parts))}`);
    await page.evaluate(() => window.arcade.ready);
    await page.getByRole('button', { name: 'Snap' }).click();
    await warmUp(page);
    for (const [drag, place] of Object.entries(DRAGS))
      rows.push({ parts, drag, ...(await timeDrag(page, place)) });
    await page.close();
  }
  console.log(
    'Times are in milliseconds, as median / 95th percentile. Shading is from the release.',
  );
  return rows;
}
