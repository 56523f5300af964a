// The row of tools over the board, and the column of buttons on it that change only what is seen.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { chooseTool } from '../board/drawing';
import { toggle, ZOOM_STEP } from '../board/keys';
import type { Tool, Workbench } from '../workbench';

const TOOLS: readonly [Tool, verb: string, label: string, help: string][] = [
  ['wall', 'Draw', 'wall', 'Draw a wall by its points (W)'],
  ['ramp', 'Draw', 'ramp', 'Draw a ramp by its points, from its mouth (A)'],
  ['ball', 'Drop', 'ball', 'Let a ball go anywhere (D)'],
  ['box', 'Select', 'box', 'Select several parts'],
];

function Switch({
  bench,
  flag,
  label,
  help,
}: {
  bench: Workbench;
  flag: Signal<boolean>;
  label: string;
  help: string;
}): VNode {
  return (
    <button title={help} aria-pressed={flag.value} onClick={() => toggle(bench, flag)}>
      {label}
    </button>
  );
}

export function Tools({ bench }: { bench: Workbench }): VNode {
  return (
    <div class="tools" role="group" aria-label="Tools" data-scrolls>
      {TOOLS.map(([tool, verb, label, help]) => (
        <button
          key={tool}
          title={help}
          aria-label={`${verb} ${label}`}
          aria-pressed={bench.tool.value === tool}
          onClick={() => chooseTool(bench, tool)}
        >
          <span>{verb}</span> <span>{label}</span>
        </button>
      ))}
      <Switch
        bench={bench}
        flag={bench.snaps}
        label="Snap"
        help="Snap to a grid and to other parts (S)"
      />
      <Switch
        bench={bench}
        flag={bench.mirrors}
        label="Mirror"
        help="Do everything on both sides (X)"
      />
    </div>
  );
}

export function ViewButtons({ bench }: { bench: Workbench }): VNode {
  const { camera } = bench;
  return (
    <div class="view-buttons" role="group" aria-label="View">
      <Switch
        bench={bench}
        flag={bench.showsShots}
        label="Shots"
        help="Where the flippers and the plunger send the ball (K)"
      />
      <Switch
        bench={bench}
        flag={bench.showsHeat}
        label="Heat"
        help="Where the bots’ balls go, and where they are lost (H)"
      />
      <Switch
        bench={bench}
        flag={camera.isTilted}
        label="Tilt"
        help="Look from the player’s side (T)"
      />
      <button aria-label="Zoom in" title="Zoom in (+)" onClick={() => bench.zoom(ZOOM_STEP)}>
        +
      </button>
      <button aria-label="Zoom out" title="Zoom out (−)" onClick={() => bench.zoom(1 / ZOOM_STEP)}>
        −
      </button>
      <button title="Show the whole table (0)" onClick={() => camera.fit()}>
        Fit
      </button>
    </div>
  );
}
