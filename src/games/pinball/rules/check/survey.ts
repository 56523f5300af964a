// How a table plays: single balls by the `casual` bot, on seeds from 1.
import { length, type Point } from '../../../../sim/math';
import { isInPlungerLane } from '../state';
import { HALF_WIDTH, LENGTH } from '../table/cabinet';
import { TableRun, type TestedTable } from './table-run';

/** The heat map's squares, in millimetres, from the cabinet's bottom left. */
export const HEAT = { cell: 15, columns: (2 * HALF_WIDTH) / 15, rows: LENGTH / 15 };
const MOST_BALLS_SURVEYED = 60;
/** Of play: for one ball, and for all. */
export const SURVEY_SECONDS = { ball: 180, all: 2400 };
/** A ball is lost where it last came down past this line, just above the flippers. */
const LAST_CHANCE_Y = 165;
/** In m/s. A slower ball is being held, and would outshine all the rest. */
const MOVING = 0.1;

export interface Survey {
  /** How long each ball lasted. */
  seconds: number[];
  /** In how many ticks a moving ball was in each square, row by row. */
  heat: Uint32Array;
  drains: Point[];
  /** How often each shot was made, by its id. */
  made: Map<string, number>;
}

/** Yields the same object after each ball. `share` is that of the usual amount of play. */
export function* surveyPlay(subject: TestedTable, share = 1): Generator<Survey> {
  const shots = [...subject.table.shots.values()];
  const survey: Survey = {
    seconds: [],
    heat: new Uint32Array(HEAT.columns * HEAT.rows),
    drains: [],
    made: new Map(),
  };
  let left = share * SURVEY_SECONDS.all;
  for (let seed = 1; seed <= MOST_BALLS_SURVEYED && left > 0; seed++) {
    const game = new TableRun(subject, { seed, bot: 'casual' });
    let lastHigh = game.at;
    game.play(SURVEY_SECONDS.ball, () => {
      const { ball, at } = game;
      if (at.y > LAST_CHANCE_Y) lastHigh = at;
      if (isInPlungerLane(ball) || length(ball.vx, ball.vy) < MOVING) return;
      const cell =
        Math.floor(at.y / HEAT.cell) * HEAT.columns + Math.floor((at.x + HALF_WIDTH) / HEAT.cell);
      if (cell in survey.heat) (survey.heat[cell] as number)++;
    });
    for (const { shot } of game.events)
      for (const { id, madeBy } of shot ? shots : [])
        if (madeBy.has(shot)) survey.made.set(id, (survey.made.get(id) ?? 0) + 1);
    if (game.run.isOver) survey.drains.push(lastHigh);
    survey.seconds.push(game.run.seconds);
    left -= game.run.seconds;
    yield survey;
  }
}
