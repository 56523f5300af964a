// What a warm frame costs the main thread: draw calls, heap and time.
import type { CDPSession, Page } from '@playwright/test';
import type { CallFrame, Locate } from './mapped-build';
import { arriveInHall, LEAD_SECONDS, MOMENT_SECONDS, playUpTo, type Moment } from './moments';

const FRAMES_PER_SECOND = 60;
const MEASURED_FRAMES = MOMENT_SECONDS * FRAMES_PER_SECOND;
const WARM_UP = { laps: 3, frames: LEAD_SECONDS * FRAMES_PER_SECOND };
const SAMPLE = { bytes: 512, microseconds: 250 };
/** By file, because a bot that the compiler has inlined leaves no caller to know its helpers by. */
const BOT = /\/bots\/|\/sim\/noticing/;
/** The profiler's names for time that is not JavaScript's. Garbage collection counts. */
const NOT_SCRIPT = ['(idle)', '(program)'];

interface Call {
  callFrame: CallFrame;
  cost: number;
  children: Call[];
}

/** A frame's mean, and its parts by function, slowest first. */
export interface Cost {
  total: number;
  parts: [string, number][];
}

function costOf(root: Call, locate: Locate): Cost {
  const parts = new Map<string, number>();
  const visit = ({ callFrame, cost, children }: Call, caller: string): void => {
    const place = locate(callFrame);
    if (BOT.test(place) || NOT_SCRIPT.includes(callFrame.functionName)) return;
    const name = place ? `${place} ${callFrame.functionName}` : caller || callFrame.functionName;
    parts.set(name, (parts.get(name) ?? 0) + cost / MEASURED_FRAMES);
    for (const child of children) visit(child, place ? name : caller);
  };
  visit(root, '');
  return {
    total: [...parts.values()].reduce((sum, part) => sum + part),
    parts: [...parts].toSorted(([, one], [, other]) => other - one),
  };
}

async function goOnAndRewind(): Promise<void> {
  const seconds = window.arcade.status().run?.seconds ?? 0;
  await window.arcade.advance(1);
  window.arcade.seek(seconds);
}

/** A page with the probe, at one scene: a game's moment, or the hall if there is none. */
export class Scene {
  private constructor(
    private readonly page: Page,
    private readonly session: CDPSession,
    private readonly moment: Moment | null,
  ) {}

  static async warm(page: Page, moment: Moment | null): Promise<Scene> {
    await page.evaluate(() => (window.probe.isDrawingEmpty = true));
    if (!moment) await arriveInHall(page);
    const scene = new Scene(page, await page.context().newCDPSession(page), moment);
    for (let lap = 0; lap < WARM_UP.laps; lap++) await scene.runUp(WARM_UP.frames);
    return scene;
  }

  /** In kilobytes, with the most draw calls in any of those frames. */
  async heap(locate: Locate): Promise<Cost & { draws: number }> {
    await this.runUp(FRAMES_PER_SECOND);
    return this.sampleHeap(locate);
  }

  /**
   * The same moment, in a run that has been rewound, whose state is a copy. Each lap rewinds too, so
   * that the compiler has met the copies. Measure this last: it changes what was compiled.
   */
  async heapAfterRewind(locate: Locate): Promise<Cost> {
    for (let lap = 0; lap < WARM_UP.laps; lap++) await this.runUp(WARM_UP.frames, true);
    await this.runUp(FRAMES_PER_SECOND, true);
    return this.sampleHeap(locate);
  }

  private async sampleHeap(locate: Locate): Promise<Cost & { draws: number }> {
    await this.session.send('HeapProfiler.startSampling', {
      samplingInterval: SAMPLE.bytes,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    const draws = await this.play();
    const { head } = (await this.session.send('HeapProfiler.stopSampling')).profile;
    const callOf = ({ callFrame, selfSize, children }: typeof head): Call => {
      return { callFrame, cost: selfSize / 1000, children: children.map(callOf) };
    };
    return { ...costOf(callOf(head), locate), draws };
  }

  /** In milliseconds. */
  async time(locate: Locate): Promise<Cost> {
    const { session } = this;
    await this.runUp(FRAMES_PER_SECOND);
    await session.send('Profiler.enable');
    await session.send('Profiler.setSamplingInterval', { interval: SAMPLE.microseconds });
    await session.send('Profiler.start');
    await this.play();
    const { nodes, samples = [], timeDeltas = [] } = (await session.send('Profiler.stop')).profile;
    const calls = new Map<number, Call>(
      nodes.map(({ id, callFrame }) => [id, { callFrame, cost: 0, children: [] }]),
    );
    const call = (id: number): Call => calls.get(id) as Call;
    for (const { id, children = [] } of nodes) call(id).children = children.map(call);
    for (const [index, id] of samples.entries())
      call(id).cost += (timeDeltas[index + 1] ?? 0) / 1000;
    return costOf(call(nodes[0]?.id ?? 0), locate);
  }

  private play(): Promise<number> {
    return this.page.evaluate((frames) => window.probe.pace(frames), MEASURED_FRAMES);
  }

  /** Plays the frames that lead to the moment. A key tells the arcade that someone is there. */
  private async runUp(frames: number, isRewound = false): Promise<void> {
    const { page, moment } = this;
    await page.keyboard.press('Shift');
    if (moment) await playUpTo(page, moment, frames / FRAMES_PER_SECOND);
    if (isRewound) await page.evaluate(goOnAndRewind);
    await page.evaluate((count) => window.probe.rush(count), frames);
  }
}
