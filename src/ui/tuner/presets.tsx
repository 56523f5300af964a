import type { VNode } from 'preact';
import type { Visit } from '../../arcade/visit';
import { defaultTuning, isSameTuning, type Tuning } from '../../sim/knobs';
import { clamp } from '../../sim/math';
import type { ScreenProps } from '../parts';
import { addIsland, type Section } from './gui';

/** A saved preset may be from a release with other knobs or ranges. */
export function fitted({ machine }: Visit, given: Partial<Tuning>): Tuning {
  const { knobs } = machine.rules;
  const tuning = defaultTuning(knobs);
  for (const [name, { min, max, default: usual }] of Object.entries(knobs))
    tuning[name] = clamp(given[name] ?? usual, min, max);
  return tuning;
}

export function applyPreset(visit: Visit, tuning: Partial<Tuning>): void {
  visit.lab.turn(fitted(visit, tuning));
  visit.publishTuning();
}

function PresetChips({ host, visit }: ScreenProps): VNode {
  const { game, rules } = visit.machine;
  const presets = [
    { name: 'Default', summary: 'The game as it is ranked.', tuning: {}, isOwn: false },
    ...rules.lab.presets.map((preset) => ({ ...preset, isOwn: false })),
    ...host.save.presets(game.id).map((own) => ({ ...own, summary: 'Your own.', isOwn: true })),
  ].map((preset) => ({
    ...preset,
    isOn: isSameTuning(fitted(visit, preset.tuning), visit.choice.tuning),
  }));
  const choose = (tuning: Partial<Tuning>): void => {
    applyPreset(visit, tuning);
    host.chime();
  };
  return (
    <>
      <div class="chips">
        {presets.map(({ name, summary, tuning, isOwn, isOn }) => (
          <button
            key={`${isOwn}:${name}`}
            class={isOwn ? 'own' : undefined}
            title={summary}
            aria-pressed={isOn}
            onClick={() => choose(tuning)}
          >
            {name}
          </button>
        ))}
      </div>
      <p class="note help">
        {presets.find(({ isOn }) => isOn)?.summary ??
          'Your own tuning. Keep it under Save and share.'}
      </p>
    </>
  );
}

export const presetsSection: Section = (gui, props) =>
  addIsland(gui.addFolder('Presets'), () => <PresetChips {...props} />);
