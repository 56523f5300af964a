import type { VNode } from 'preact';
import { chime } from '../../audio/menu-sounds';
import type { PresetStore } from '../preset-store';
import { addIsland, type Section } from './gui';

function PresetChips({ presets, onChoose }: { presets: PresetStore; onChoose(): void }): VNode {
  const { builtIn, own } = presets;
  const summary =
    builtIn.find((preset) => presets.isInUse(preset))?.summary ??
    (own.some((preset) => presets.isInUse(preset))
      ? 'One of your own.'
      : `${presets.linkedName ?? 'Your own tuning'}. Keep it under Save and share.`);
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
              onChoose();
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

export const presetsSection: Section = (gui, { presets }, { speaker }) =>
  addIsland(
    gui.addFolder('Presets'),
    <PresetChips presets={presets} onChoose={() => chime(speaker)} />,
  );
