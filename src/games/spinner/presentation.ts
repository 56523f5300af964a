import type { Presentation } from '../contract/game';
import { classicHud, puzzleHud } from './hud';
import { MUSIC, puzzleMusic } from './music';
import { SHOWCASE } from './showcase';
import { danger } from './rules/danger';
import type { SpinnerEvent } from './rules/events';
import type { Knob } from './rules/knobs';
import { puzzleOf } from './rules/puzzle/mode';
import type { PuzzleFile } from './rules/puzzle/schema';
import type { SpinnerState } from './rules/state';
import { soundOf } from './sounds';
import { SpinnerView } from './view';

type SpinnerPresentation = Presentation<SpinnerState, SpinnerEvent, Knob>;

/** With this many shots left the music begins to hurry. */
const FEW_SHOTS = 3;

export const presentation: SpinnerPresentation = {
  soundtrack: (speaker, { blobs }) => speaker.keepPlaying(MUSIC, danger(blobs[0])),
  sound: soundOf,
  hud: classicHud,
  showcase: SHOWCASE,
  view: (renderer) => SpinnerView.build(renderer, null),
};

export function presentationFor(file: PuzzleFile): SpinnerPresentation {
  const music = puzzleMusic(file.waters);
  return {
    soundtrack: (speaker, state) =>
      speaker.keepPlaying(music, file.shots - puzzleOf(state).shots <= FEW_SHOTS ? 0.35 : 0),
    sound: soundOf,
    hud: (state) => puzzleHud(file, state),
    showcase: { screen: SHOWCASE.screen },
    view: (renderer) => SpinnerView.build(renderer, file),
  };
}
