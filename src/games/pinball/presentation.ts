import type { Presentation } from '../contract/game';
import { musicOf, tensionOf } from './audio/music';
import { rollingOf } from './audio/rolling';
import { hud } from './hud';
import { withPlayers } from './players-hud';
import type { PinballEvent } from './rules/events';
import type { Knob } from './rules/knobs';
import type { PinballState } from './rules/state';
import { buildTable } from './rules/table/build';
import type { TableFile } from './rules/table/schema';
import { rulesInBrief } from './rules-in-brief';
import { rulesCard } from './rules-card';
import { showcaseOf } from './showcase';
import { Objectives } from './skill-hint';
import { soundsOf } from './sounds';
import { loadTheme } from './themes';
import { PinballView } from './view';

export async function presentationFor(
  file: TableFile,
): Promise<Presentation<PinballState, PinballEvent, Knob>> {
  const table = buildTable(file);
  const theme = await loadTheme(table);
  if (file.sandbox)
    return (await import('./sandbox-presentation')).sandboxPresentation(
      table,
      file.sandbox,
      theme.audio,
    );
  const objectives = new Objectives(table);
  return {
    title: `${file.name} Pinball`,
    cabinetPrint: theme.cabinetPrint,
    attractTune: theme.audio.tunes.attract,
    soundtrack(speaker, state) {
      speaker.keepPlaying(musicOf(theme.audio, state), tensionOf(table, state));
      speaker.keepHumming(rollingOf(state));
    },
    sound: soundsOf(theme.audio),
    hud: (state, tuning) => withPlayers(hud(objectives, state, tuning), state),
    showcase: showcaseOf(table),
    widgets: { aside: (mode) => rulesCard(`${mode.title} · rules`, rulesInBrief(table, mode.id)) },
    guide: async () => (await import('./guide')).guideTo(table),
    view: (renderer) => PinballView.build(renderer, table, theme.create(), objectives),
  };
}
