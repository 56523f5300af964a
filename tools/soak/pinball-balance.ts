// `npx tsx tools/soak/pinball-balance.ts <table> <mode> [casual blind idle expert]` prints the figures
// of the docs for one table and mode. Nothing was tuned on these seeds.
import { quantile } from '../../src/sim/quantile';
import type { RunReport } from '../../src/sim/run';
import type { SkillName } from '../../src/sim/skills';
import { TableRun } from '../../src/games/pinball/rules/check/table-run';
import { builtInTable } from './pinball-run';
import { RHYTHMS, steadyFlippingGame } from './steady-flipping';

const FIRST_SEED = 400_001;
const [table = 'astro', mode = 'one-ball', ...rows] = process.argv.slice(2);
const subject = builtInTable(table);
/** The expert is slow to simulate, so its games are cut short. */
const EXPERT_SECONDS = 300;

/** `balls` are the seconds from each ball's first launch to its end. */
type Played = RunReport & { balls?: number[] };

function print(name: string, games: number, play: (seed: number) => Played): void {
  if (rows.length > 0 && !rows.some((row) => name.startsWith(row))) return;
  const reports = Array.from({ length: games }, (_, index) => play(FIRST_SEED + index));
  const median = (field: 'score' | 'seconds'): number =>
    Math.round(
      quantile(
        reports.map((report) => report[field]),
        0.5,
      ),
    );
  const share = (has: (report: RunReport) => unknown): string =>
    `${((100 * reports.filter(has).length) / games).toFixed(1)}%`;
  const facts = ['missions', 'multiballs', 'wizardModes', 'specials'].map(
    (fact) => `${fact} ${share(({ facts: all }) => all[fact])}`,
  );
  const medals = [2, 3].map((medal) => share(({ facts: all }) => Number(all.medal) >= medal));
  const feats =
    mode === 'one-ball' ? `passes 1,000 ${share(({ score }) => score >= 1000)}` : facts.join(', ');
  const balls = reports.flatMap((report) => report.balls ?? []);
  const ball = balls.length > 0 ? `, median ball ${quantile(balls, 0.5).toFixed(1)} s` : '';
  console.log(
    `${name}, ${games} games: median ${median('score')} in ${median('seconds')} s${ball}, ${feats}, silver and gold ${medals.join(', ')}`,
  );
}

function printBot(bot: SkillName, games: number, seconds = 900): void {
  print(bot, games, (seed) => {
    const { run } = new TableRun(subject, { seed, mode, bot });
    const balls: number[] = [];
    let launchedAt: number | null = null;
    run.playUntil(seconds, ({ type }) => {
      if (type === 'launch') launchedAt ??= run.seconds;
      if (type !== 'ballLost') return;
      balls.push(run.seconds - (launchedAt ?? 0));
      launchedAt = null;
    });
    // One that is cut off counts with the time that it had.
    if (launchedAt !== null) balls.push(run.seconds - launchedAt);
    return { ...run.report(), balls };
  });
}

printBot('casual', 250);
for (const rhythm of RHYTHMS)
  print(
    `blind, ${rhythm.pace} a second, ${rhythm.isAlternating ? 'alternating' : 'together'}`,
    250,
    (seed) => steadyFlippingGame(subject, mode, seed, rhythm),
  );
printBot('idle', 250);
printBot('expert', mode === 'one-ball' ? 40 : 200, EXPERT_SECONDS);
