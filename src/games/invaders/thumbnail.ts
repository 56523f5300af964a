// A stage's picture in the picker: its world, and its boss or its most telling formation.
import { itemAt } from '../../sim/data';
import { ALIENS, drawingOf } from './drawings';
import { block, GRID, paintBackdrop } from './picker/backdrops';
import { paintBoss } from './picker/portraits';
import type { CampaignStage, SquadPlan } from './rules/campaign/plan';
import { membersOf, SHAPES, type Member } from './rules/campaign/shapes';
import { hash } from './view/voxels/sculpture';

type Context = CanvasRenderingContext2D;

/** Squares of the grid to a metre, and the most that a formation may span. */
const FORMATION = { scale: 8, width: 124, height: 44, middleRow: 31 };

function membersIn({ shape, aliens }: SquadPlan): Member[] {
  return membersOf(typeof shape === 'string' ? SHAPES[shape] : shape, aliens);
}

/** It has plenty of the kinds that the summary names, and comes early, as a stage's opening sets it apart. */
function tellingSquad({ waves, summary }: CampaignStage): SquadPlan {
  const worth = (squad: SquadPlan, order: number): number => {
    const members = membersIn(squad);
    const named = members.filter(({ kind }) => summary.toLowerCase().includes(kind));
    const rows = new Set(members.map(({ slot }) => slot.y));
    return (
      5 * Math.min(4, named.length) +
      Math.min(8, members.length) +
      3 * Math.min(3, rows.size) -
      0.5 * order
    );
  };
  const squads = waves.flat();
  const worths = squads.map(worth);
  return itemAt(squads, worths.indexOf(Math.max(...worths)));
}

function paintFormation(context: Context, members: readonly Member[]): void {
  const span = (axis: 'x' | 'y'): number =>
    2 * Math.max(...members.map(({ slot }) => Math.abs(slot[axis])));
  const { scale, width, height, middleRow } = FORMATION;
  const across = Math.min(1.15 * scale, width / span('x'));
  const down = Math.min(scale, height / span('y'));
  for (const { kind, slot } of members) {
    const { rows, colours } = drawingOf(ALIENS[kind]);
    // A dark copy below each alien parts it from the sky.
    for (const drop of [1, 0])
      for (const [line, row] of rows.entries())
        for (const [column, mark] of [...row].entries()) {
          const x = Math.round((GRID.width - row.length) / 2 + slot.x * across) + column;
          const y = Math.round(middleRow - rows.length / 2 - slot.y * down) + line + drop;
          const colour = colours[mark];
          if (colour) block(context, drop ? '#080414' : colour, x, y, 1, 1);
        }
  }
}

export function paintThumbnail(
  stage: CampaignStage,
  context: Context,
  width: number,
  height: number,
): void {
  const seed = [...stage.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  context.setTransform(width / GRID.width, 0, 0, height / GRID.height, 0, 0);
  paintBackdrop(context, stage.world, hash(seed), seed);
  if (stage.boss) paintBoss(context, stage.boss);
  else paintFormation(context, membersIn(tellingSquad(stage)));
}
