// Measures the production build from outside. docs/performance.md has the methods.
import { cpus } from 'node:os';
import type { Browser, Page, ViewportSize } from '@playwright/test';
import { CATALOGUE, checkGame } from '../src/games/catalogue';
import { checkChoice, messageOf } from '../src/sim/checks';
import { editorDelays } from './bench/editor';
import { Scene, type Cost } from './bench/frames';
import { labCosts } from './bench/lab';
import { buildMapped, MAPPED_FOLDER, type Locate } from './bench/mapped-build';
import { memoryOnPhone } from './bench/memory';
import { busiestMoment, type Moment } from './bench/moments';
import { automaticPace, firstPictureTime, frameCosts } from './bench/pictures';
import { openProbed } from './bench/probe';
import { buildReleased, RELEASED_COMMIT } from './bench/released-build';
import { dodgeballCrowd, pinballCrowd, simulationSpeed } from './bench/simulation';
import { firstPlaySize, wholeSize } from './bench/sizes';
import { withBuild, withSite } from './browser';
import { TABLE_IDS } from './soak/pinball-run';

const FULL_HD = { width: 1920, height: 1080 };
const HD = { width: 1280, height: 720 };
/** For what does not depend on the number of pixels. */
const SMALL = { width: 480, height: 270 };
const COSTLIEST_PARTS = 8;

interface Bench {
  browser: Browser;
  site: string;
  locate: Locate;
}

const round = (value: number): number => Number(value.toPrecision(3));

async function inFreshPage<Result>(
  browser: Browser,
  viewport: ViewportSize,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  return work(page).finally(() => page.close());
}

const OTHER_TABLES = TABLE_IDS.slice(1);

/** Each game's busiest moment, and null for the hall. */
async function scenes(): Promise<(Moment | null)[]> {
  return [...(await Promise.all(CATALOGUE.map((game) => busiestMoment(game)))), null];
}

/** The stages that have the most art of their own. */
function stageScenes(): Promise<Moment[]> {
  const stages = [
    ...OTHER_TABLES.map((table) => ['pinball', table] as const),
    ['invaders', 'tidebreaker'],
    ['chomp', 'maelstrom'],
    ['dodgeball', 'zero-royals'],
  ] as const;
  return Promise.all(stages.map(([game, stage]) => busiestMoment(checkGame(game), stage)));
}

function costliest({ parts }: Cost): string {
  const lines = parts.slice(0, COSTLIEST_PARTS).map(([name, cost]) => `  ${round(cost)}\t${name}`);
  return lines.join('\n');
}

const SECTIONS = {
  async sizes({ browser, site }: Bench): Promise<object[]> {
    const rows = [{ download: 'whole arcade', kB: round(wholeSize(MAPPED_FOLDER)) }];
    const tables = OTHER_TABLES.map((table) => `pinball?stage=${table}`);
    for (const id of [...CATALOGUE.map((game) => game.id), ...tables]) {
      const size = await inFreshPage(browser, SMALL, (page) => firstPlaySize(page, site, id));
      rows.push({ download: `first play of ${id}`, kB: round(size) });
    }
    return rows;
  },

  async frames({ browser, site, locate }: Bench): Promise<object[]> {
    const rows: object[] = [];
    for (const moment of [...(await stageScenes()), ...(await scenes())]) {
      await inFreshPage(browser, SMALL, async (page) => {
        await openProbed(page, `${site}?quality=high#/${moment?.game ?? ''}`);
        const scene = await Scene.warm(page, moment);
        const heap = await scene.heap(locate);
        const time = await scene.time(locate);
        const rewound = moment && (await scene.heapAfterRewind(locate));
        const game = moment?.game ?? 'hall';
        console.log(
          `${game}, most heap:\n${costliest(heap)}\n${game}, most time:\n${costliest(time)}`,
        );
        const figures = { draws: heap.draws, kB: round(heap.total), ms: round(time.total) };
        rows.push({ game, ...moment, ...figures, 'kB, rewound': rewound && round(rewound.total) });
      });
    }
    return rows;
  },

  memory: ({ browser, site }: Bench): Promise<object[]> =>
    withSite(buildReleased(), async (released) => {
      const [hall] = await memoryOnPhone(browser, released);
      return [
        { ...hall, place: `hall, at ${RELEASED_COMMIT}` },
        ...(await memoryOnPhone(browser, site)),
      ];
    }),

  tiers: ({ browser, site }: Bench): Promise<object[]> =>
    withSite(buildReleased(), async (released) => {
      const rows = [];
      const usual = await scenes();
      for (const moment of [...usual, ...(await stageScenes())]) {
        // The first release has no stages, so each is set against its game's usual moment.
        const oldMoment = usual.find((each) => each?.game === moment?.game) ?? null;
        for (const quality of ['low', 'high']) {
          const link = `?manual&quality=${quality}#/${moment?.game ?? ''}`;
          const [before = NaN, now = NaN] = await inFreshPage(browser, HD, (old) =>
            inFreshPage(browser, HD, async (page) => {
              await Promise.all([old.goto(released + link), page.goto(site + link)]);
              return frameCosts(browser, [
                [old, oldMoment],
                [page, moment],
              ]);
            }),
          );
          const times = { [`${RELEASED_COMMIT}, ms`]: round(before), 'now, ms': round(now) };
          rows.push({
            scene: moment?.stage ?? moment?.game ?? 'hall',
            quality,
            ...times,
            ratio: round(now / before),
          });
        }
      }
      return rows;
    }),

  async automatic({ browser, site }: Bench): Promise<object[]> {
    const rows = [];
    for (const moment of await scenes()) {
      const { frame, lines } = await inFreshPage(browser, HD, async (page) => {
        await page.goto(`${site}#/${moment?.game ?? ''}`);
        return automaticPace(page, moment);
      });
      rows.push({ scene: moment?.game ?? 'hall', lines, ms: round(frame) });
    }
    return rows;
  },

  async start({ browser, site }: Bench): Promise<object[]> {
    const rows = [];
    for (const link of [...CATALOGUE.map(({ id }) => `#/${id}`), '#/']) {
      const seconds = await inFreshPage(browser, FULL_HD, (page) =>
        firstPictureTime(page, `${site}?manual${link}`),
      );
      rows.push({ link, seconds: round(seconds) });
    }
    return rows;
  },

  async simulation(): Promise<object[]> {
    const rows: object[] = [];
    for (const game of CATALOGUE)
      rows.push({ game: game.id, '× real time': round(await simulationSpeed(game)) });
    for (const chance of [1, 20]) {
      const { balls, microseconds } = dodgeballCrowd(chance);
      rows.push({ game: 'dodgeball', balls: round(balls), 'µs a tick': round(microseconds) });
    }
    for (const parts of [50, 500])
      rows.push({ game: 'pinball', parts, 'µs a tick': round(pinballCrowd(parts)) });
    return rows;
  },

  editor: ({ browser, site }: Bench): Promise<object[]> => editorDelays(browser, site),

  lab: ({ browser }: Bench): Promise<object[]> => labCosts(browser),
};

function chosenSections(): (keyof typeof SECTIONS)[] {
  const all = Object.keys(SECTIONS) as (keyof typeof SECTIONS)[];
  try {
    const chosen = process.argv.slice(2).map((name) => checkChoice('section', name, all));
    return chosen.length > 0 ? chosen : all;
  } catch (error) {
    console.error(messageOf(error));
    process.exit(2);
  }
}

const sections = chosenSections();
const locate = await buildMapped();
await withBuild(async (browser, site) => {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`);
  for (const name of sections) {
    console.log(`\n${name}`);
    console.table(await SECTIONS[name]({ browser, site, locate }));
  }
}, MAPPED_FOLDER);
