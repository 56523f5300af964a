// The chosen body's numbers, which can be typed, and stepped by a pad.
import { useSignalEffect } from '@preact/signals';
import type { Controller } from 'lil-gui';
import type { Motion } from '../../sim/movable';
import { isLofted } from '../../sim/rise';
import { roundStep } from '../axes';
import type { Lab } from '../lab';
import { addIsland, addSlider, type Section } from './gui';
import { Measure } from './measure';

const SPAN = {
  label: 'Graph width',
  unit: 's',
  min: 1,
  max: 20,
  step: 1,
  help: 'How much time the graph and the strobe show.',
};
const STROBE = {
  label: 'Strobe',
  unit: 's',
  min: 0.025,
  max: 0.5,
  step: 0.025,
  help: 'The time between two images.',
};

/** Keeps the sliders up to date. The panel's own effect would refresh every control, many times a second. */
function Follow({
  lab: { probe, session },
  sliders,
}: {
  lab: Lab;
  sliders: readonly Controller[];
}): null {
  useSignalEffect(() => {
    void probe.version.value;
    const isMovable =
      session.isInProgress && (probe.body?.kind ?? '') in session.run.labKit.movable;
    for (const slider of sliders) slider.enable(isMovable).updateDisplay();
  });
  return null;
}

/** On a small screen the deck has no room for the graph, so it is here. */
export function bodySection(hasGraph: boolean): Section {
  return (gui, lab, services) => {
    const { session, probe, grabber } = lab;
    const { rules, labKit } = session.run;
    const { ground, lengthUnit: unit, movable } = labKit;
    const { width, height } = rules.field;
    const folder = gui.addFolder(hasGraph ? 'Grab and measure' : 'Body').close();
    if (hasGraph) addIsland(folder, <Measure lab={lab} />, services);

    const step = roundStep(width / 1000);
    const rounded = (value: number): number =>
      Number((Math.round(value / step) * step).toPrecision(12));
    const speeds = Object.values(movable).map(({ topSpeed }) => topSpeed || Infinity);
    const top = Math.min(...speeds, 15 * width);
    const velocity = { unit: `${unit}/s`, min: -top, max: top, step: 10 * step };
    // Where bodies leave the field, y is no height.
    const isFloor = session.run.bodies.some(isLofted);
    const fields = {
      x: { label: 'Across', unit, min: 0, max: width, step, help: 'From the left edge.' },
      y: {
        label: isFloor ? 'Away' : 'Height',
        unit,
        min: rounded(-ground),
        max: rounded(height - ground),
        step,
        help: isFloor ? 'From the near edge.' : 'As the graph has it.',
      },
      vx: { label: 'Velocity across', ...velocity, help: 'To the right.' },
      vy: { label: isFloor ? 'Velocity away' : 'Velocity up', ...velocity, help: 'Up the field.' },
    };
    const sliders = (Object.keys(fields) as (keyof Motion)[]).map((field): Controller => {
      const origin = field === 'y' ? ground : 0;
      return addSlider(folder, fields[field], {
        get: () => rounded((probe.body?.[field] ?? origin) - origin),
        set(value) {
          session.pause();
          if (probe.body) grabber.move(probe.body.id, { [field]: origin + value });
        },
      });
    });
    for (const [spec, setting] of [
      [SPAN, probe.span],
      [STROBE, probe.strobeInterval],
    ] as const)
      addSlider(folder, spec, {
        get: () => setting.value,
        set: (value) => (setting.value = value),
      });

    addIsland(folder, <Follow lab={lab} sliders={sliders} />);
  };
}
