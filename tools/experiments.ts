// `npm run -s experiments -- [id …] [--tries]`. docs/experiments.md describes it.
import { parseArgs } from 'node:util';
import { readCourse, type CourseEntry } from '../src/experiments/rules/catalogue';
import { Experiment } from '../src/experiments/rules/experiment';
import { checkChoice, messageOf } from '../src/sim/checks';
import type { Tuning } from '../src/sim/knobs';
import { faultsIn, search, type Survey, type Try } from './experiments/search';

const USAGE = 'Usage: npm run -s experiments -- [id …] [--tries]';
const COLUMNS = ['Experiment', 'Game', 'Settings', 'Solve', 'Of sliders', 'Window', 'Golds'];
const WIDTHS = [24, 10, 9, 7, 11, 8, 6];
const MEDALS = ['missed', 'bronze', 'silver', 'gold'];

function row(cells: readonly (string | number)[]): string {
  const pad = (cell: string, index: number): string =>
    index < 2 ? cell.padEnd(WIDTHS[index] ?? 0) : cell.padStart(WIDTHS[index] ?? 0);
  return cells.map((cell, index) => pad(String(cell), index)).join('');
}

function settingOf(values: Tuning): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');
}

function lineOf({ values, verdict: { medal, seconds, reason } }: Try): string {
  return `  ${settingOf(values)}: ${MEDALS[medal]} after ${seconds.toFixed(2)} s. ${reason}`;
}

function summaryOf({ id, number, game }: CourseEntry, survey: Survey): string {
  const { tries, share, sliderShare, pixels, medals } = survey;
  const percent = (part: number): string => `${(100 * part).toFixed(1)}%`;
  const figures = [tries.length, percent(share), percent(sliderShare), `${Math.round(pixels)} px`];
  return row([`${number} ${id}`, game.id, ...figures, medals[2]]);
}

/** Returns the exit code. */
async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { tries: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return (console.log(USAGE), 0);
  const course = readCourse();
  const ids = course.map(({ id }) => id);
  const wanted = positionals.map((id) => checkChoice('experiment', id, ids));
  let faultCount = 0;
  console.log(row(COLUMNS));
  for (const entry of course.filter(({ id }) => wanted.length === 0 || wanted.includes(id))) {
    const survey = await Experiment.load(entry)
      .then(search)
      .catch((cause: unknown) => {
        throw new Error(`The experiment "${entry.id}" cannot be played. ${messageOf(cause)}`);
      });
    console.log(summaryOf(entry, survey));
    if (values.tries) for (const each of survey.tries) console.log(lineOf(each));
    else if (wanted.length > 0 && survey.best) console.log(lineOf(survey.best));
    const faults = faultsIn(survey);
    for (const fault of faults) console.log(`  Fault: ${fault}`);
    faultCount += faults.length;
  }
  return Number(faultCount > 0);
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(messageOf(error));
  return 2;
});
