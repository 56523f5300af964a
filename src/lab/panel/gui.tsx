// What joins lil-gui to the host. A control reads and writes through functions, so it holds no copy.
import GUI, { type Controller } from 'lil-gui';
import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { KnobSpec } from '../../sim/knobs';
import type { ScreenProps } from '../../ui/widgets/parts';

/** Adds its controls, and may return what brings its other parts up to date. */
export type Section = (gui: GUI, props: ScreenProps) => (() => void) | void;

export interface Binding<Value> {
  get(): Value;
  set(value: Value): void;
}

function bound<Value>({ get, set }: Binding<Value>): { value: Value } {
  return Object.defineProperty({}, 'value', { get, set }) as { value: Value };
}

export function addSlider(
  gui: GUI,
  knob: Omit<KnobSpec, 'default'>,
  binding: Binding<number>,
): Controller {
  const slider = gui.add(bound(binding), 'value', knob.min, knob.max, knob.step);
  slider.domElement.title = knob.help;
  return slider.name(`${knob.label} (${knob.unit})`);
}

export function addCheckbox(
  gui: GUI,
  label: string,
  help: string,
  binding: Binding<boolean>,
): Controller {
  const checkbox = gui.add(bound(binding), 'value').name(label);
  checkbox.domElement.title = help;
  return checkbox;
}

export function addButton(gui: GUI, label: string, press: () => void): Controller {
  return gui.add({ press }, 'press').name(label);
}

/** A place among the controls for what lil-gui has no widget for. Returns what renders it. */
export function addIsland(gui: GUI, content: () => VNode): () => void {
  const island = gui.$children.appendChild(document.createElement('div'));
  return () => render(content(), island);
}

interface GuiProps extends ScreenProps {
  class: string;
  sections: readonly Section[];
}

/** One lil-gui root, which is brought up to date whenever it is rendered. */
export function Gui({ class: className, sections, host, session }: GuiProps): VNode {
  const container = useRef<HTMLDivElement>(null);
  const refresh = useRef(() => {});
  useLayoutEffect(() => {
    const gui = new GUI({ container: container.current as HTMLElement, injectStyles: false });
    gui.$title.remove();
    const refreshers = sections.map((section) => section(gui, { host, session }));
    for (const folder of gui.folders) {
      // lil-gui's animation takes no clicks until a transition ends, and may open a folder out of sight.
      folder.openAnimated = (isOpen) => {
        folder.open(isOpen).domElement.scrollIntoView({ block: 'nearest' });
        host.chime();
        return folder;
      };
    }
    gui.onFinishChange(() => host.chime());
    // A button's press is a change that never finishes.
    gui.onChange(({ value }) => typeof value === 'function' && host.chime());
    refresh.current = () => {
      for (const controller of gui.controllersRecursive()) controller.updateDisplay();
      for (const each of refreshers) each?.();
    };
    return () => gui.destroy();
  }, [sections, host, session]);
  useLayoutEffect(() => refresh.current());
  return <div class={className} ref={container} />;
}
