// Plays runs with a bot, without a browser. docs/interface.md describes the options.
import { setImmediate } from 'node:timers/promises';
import { messageOf } from '../src/sim/checks';
import { Run, type RunReport } from '../src/sim/run';
import { readOptions, USAGE, type Options } from './sim/options';
import { describeSpread } from './sim/statistics';

async function simulate(options: Options): Promise<void> {
  const { rules, mode, tuning, players, bot, runs } = options;
  const reports: RunReport[] = [];
  for (let index = 0; index < runs; index++) {
    const run = new Run(rules, { seed: options.seed + index, mode, tuning, players }, bot);
    run.playUntil(options.seconds);
    reports.push(run.report());
    if (options.json) console.log(JSON.stringify(reports.at(-1)));
    if (reports.length % Math.ceil(runs / 10) === 0)
      console.error(`${reports.length} of ${runs} runs`);
    // Lets a closed pipe be noticed.
    await setImmediate();
  }
  if (options.json) return;

  const count = (outcome: RunReport['outcome']): number =>
    reports.filter((each) => each.outcome === outcome).length;
  const played = [options.game, mode, options.stage].filter(Boolean).join(', ');
  console.log(`${played}, ${bot} bot, seeds ${options.seed} to ${options.seed + runs - 1}`);
  console.log(`Outcomes: ${count('won')} won, ${count('lost')} lost, ${count(null)} out of time`);
  if (count(null) > 0) {
    console.log(
      `Runs out of time were cut off at ${options.seconds} s. Below, they count with what they had then.`,
    );
  }
  for (const [name, field] of [
    ['Score', 'score'],
    ['Seconds', 'seconds'],
  ] as const) {
    console.log(
      `\n${describeSpread(
        name,
        reports.map((report) => report[field]),
      )}`,
    );
  }
}

// A reader such as `head` may stop early, which is no failure.
process.stdout.on('error', () => process.exit());

const options = await readOptions(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exit(2);
});
if (options) await simulate(options);
else console.log(USAGE);
