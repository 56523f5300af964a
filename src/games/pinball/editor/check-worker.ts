// Plays a table for the editor, off the page's thread: its fan of shots, or its check and survey.
import { checkLayout, checkPlay, shareOfPlay } from '../rules/check';
import { fanOf, type FanPath } from '../rules/check/fan';
import type { Fault } from '../rules/check/fault';
import { surveyPlay, type Survey } from '../rules/check/survey';
import { testedTable } from '../rules/check/table-run';
import { buildTable, type BuiltTable } from '../rules/table/build';
import type { TableFile } from '../rules/table/schema';

export interface Order {
  job: 'fan' | 'check';
  file: TableFile;
}

/** A check gives several, each with what is new. */
export interface Answer {
  fan?: FanPath[];
  layoutFaults?: Fault[];
  playFaults?: Fault[];
  survey?: Survey;
  isDone?: boolean;
}

/** The slow half of the check can take long, so a first heat map comes before it. */
const EARLY_BALLS = 4;

function* check(table: BuiltTable): Generator<Answer> {
  const subject = testedTable(table);
  const layoutFaults = checkLayout(subject);
  yield { layoutFaults };
  const canBePlayed = !table.file.sandbox && layoutFaults.every(({ kind }) => kind !== 'plunge');
  let isChecked = false;
  for (const survey of canBePlayed ? surveyPlay(subject, shareOfPlay(subject)) : []) {
    yield { survey };
    if (survey.seconds.length !== EARLY_BALLS) continue;
    yield { playFaults: checkPlay(subject, layoutFaults) };
    isChecked = true;
  }
  yield { isDone: true, ...(!isChecked && { playFaults: checkPlay(subject, layoutFaults) }) };
}

onmessage = ({ data: { job, file } }: MessageEvent<Order>) => {
  const table = buildTable(file);
  if (job === 'fan') postMessage({ fan: fanOf(table) } satisfies Answer);
  else for (const answer of check(table)) postMessage(answer);
};
