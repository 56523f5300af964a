import type { VNode } from 'preact';
import type { ScreenProps } from '../../ui/widgets/parts';
import { addIsland, type Section } from './gui';

function PresetChips({ host, session }: ScreenProps): VNode {
  const { presets } = session.lab;
  const { builtIn, own } = presets;
  const summary =
    builtIn.find((preset) => presets.isInUse(preset))?.summary ??
    (own.some((preset) => presets.isInUse(preset))
      ? 'One of your own.'
      : 'Your own tuning. Keep it under Save and share.');
  return (
    <>
      <div class="chips">
        {[...builtIn, ...own].map((preset, index) => (
          <button
            key={index}
            class={index < builtIn.length ? undefined : 'own'}
            title={builtIn[index]?.summary}
            aria-pressed={presets.isInUse(preset)}
            onClick={() => {
              presets.choose(preset);
              host.chime();
            }}
          >
            {preset.name}
          </button>
        ))}
      </div>
      <p class="note help">{summary}</p>
    </>
  );
}

export const presetsSection: Section = (gui, props) =>
  addIsland(gui.addFolder('Presets'), () => <PresetChips {...props} />);
