// The row of tools and switches over the board.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { chooseTool } from '../board/drawing';
import { toggle, ZOOM_STEP } from '../board/keys';
import type { Tool, Workbench } from '../workbench';

const TOOLS: readonly [Tool, label: string, help: string][] = [
  ['wall', 'Draw wall', 'Draw a wall by its points (W)'],
  ['ramp', 'Draw ramp', 'Draw a ramp by its points, from its mouth (A)'],
  ['ball', 'Drop ball', 'Let a ball go anywhere (D)'],
  ['box', 'Box', 'Select several parts'],
];

export function Tools({ bench }: { bench: Workbench }): VNode {
  const { camera } = bench;
  const switches: [Signal<boolean>, label: string, help: string][] = [
    [bench.snaps, 'Snap', 'Snap to a grid and to other parts (S)'],
    [bench.mirrors, 'Mirror', 'Do everything on both sides (X)'],
    [bench.showsShots, 'Shots', 'Where the flippers and the plunger send the ball (K)'],
    [bench.showsHeat, 'Heat', 'Where the bots’ balls go, and where they are lost (H)'],
    [camera.isTilted, 'Tilt', 'Look from the player’s side (T)'],
  ];
  return (
    <div class="tools" role="group" aria-label="Tools" data-scrolls>
      <div>
        {TOOLS.map(([tool, label, help]) => (
          <button
            key={tool}
            title={help}
            aria-pressed={bench.tool.value === tool}
            onClick={() => chooseTool(bench, tool)}
          >
            {label}
          </button>
        ))}
      </div>
      <div>
        {switches.map(([flag, label, help]) => (
          <button
            key={label}
            title={help}
            aria-pressed={flag.value}
            onClick={() => toggle(bench, flag)}
          >
            {label}
          </button>
        ))}
      </div>
      <div>
        <button
          aria-label="Zoom out"
          title="Zoom out (−)"
          onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
        >
          −
        </button>
        <button aria-label="Zoom in" title="Zoom in (+)" onClick={() => camera.zoomBy(ZOOM_STEP)}>
          +
        </button>
        <button title="Show the whole table (0)" onClick={() => camera.fit()}>
          Fit
        </button>
      </div>
    </div>
  );
}
