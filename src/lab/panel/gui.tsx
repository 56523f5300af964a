// What joins lil-gui to the host. A control reads and writes through functions, so it holds no copy.
import { effect } from '@preact/signals';
import GUI, { type Controller } from 'lil-gui';
import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { chime } from '../../audio/menu-sounds';
import type { Commands } from '../../input/commands';
import { useCommands } from '../../ui/navigation/use-commands';
import { ServicesContext, useServices, type Services } from '../../ui/services';
import type { Lab } from '../lab';
import type { Range } from '../scale';
import { Slider } from './slider';

/** Adds its controls. What it returns runs again whenever a signal that it reads changes. */
export type Section<Subject = Lab> = (
  gui: GUI,
  lab: Subject,
  services: Services,
) => (() => void) | void;

interface Binding<Value> {
  get(): Value;
  set(value: Value): void;
}

export function bound<Value>({ get, set }: Binding<Value>): { value: Value } {
  return Object.defineProperty({}, 'value', { get, set }) as { value: Value };
}

/** Keys, a pad and a drag keep to the knob's steps. So do typing and the marks, unless `isExact`. */
export function addSlider(
  gui: GUI,
  knob: Range,
  binding: Binding<number>,
  isExact = false,
): Slider {
  const slider = new Slider(gui, bound(binding), knob, isExact);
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

/** A place among the controls for what lil-gui has no widget for. Hooks in it can use the `services` that it is given. */
export function addIsland(gui: GUI, content: VNode, services: Services | null = null): void {
  const island = gui.$children.appendChild(document.createElement('div'));
  island.dataset.island = '';
  render(<ServicesContext.Provider value={services}>{content}</ServicesContext.Provider>, island);
}

/** For a gamepad: left and right step the number that has the focus. */
function numberCommands(gui: GUI | null): Commands | false {
  const slider = gui
    ?.controllersRecursive()
    .find((each) => each instanceof Slider && each.$input === document.activeElement);
  if (!(slider instanceof Slider)) return false;
  return { left: () => slider.stepBy(-1), right: () => slider.stepBy(1) };
}

interface GuiProps<Subject> {
  class: string;
  sections: readonly Section<Subject>[];
  lab: Subject;
}

/** One lil-gui root, which follows the signals that its controls read. */
export function Gui<Subject>({ class: className, sections, lab }: GuiProps<Subject>): VNode {
  const services = useServices();
  const container = useRef<HTMLDivElement>(null);
  const root = useRef<GUI | null>(null);
  useCommands(() => numberCommands(root.current));
  useLayoutEffect(() => {
    const gui = new GUI({ container: container.current as HTMLElement, injectStyles: false });
    const answer = (): void => chime(services.speaker);
    root.current = gui;
    gui.$title.remove();
    const refreshers = sections.map((section) => section(gui, lab, services));
    for (const folder of gui.folders) {
      // lil-gui's animation takes no clicks until a transition ends, and may open a folder out of sight.
      folder.openAnimated = (isOpen) => {
        folder.open(isOpen).domElement.scrollIntoView({ block: 'nearest' });
        answer();
        return folder;
      };
    }
    gui.onFinishChange(answer);
    // A button's press is a change that never finishes.
    gui.onChange(({ value }) => typeof value === 'function' && answer());
    const stopFollowing = effect(() => {
      for (const controller of gui.controllersRecursive()) controller.updateDisplay();
      for (const refresh of refreshers) refresh?.();
    });
    return () => {
      stopFollowing();
      for (const island of gui.domElement.querySelectorAll('[data-island]')) render(null, island);
      gui.destroy();
    };
  }, [sections, lab, services]);
  return <div class={className} ref={container} />;
}
