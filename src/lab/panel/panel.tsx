import type { VNode } from 'preact';
import type { Lab } from '../lab';
import { experimentsSection } from './experiments';
import { Gui } from './gui';
import { Instruments, Legend } from './instruments';
import { knobsSection } from './knobs';
import { graphicsSection } from './graphics';
import { overlaysSection } from './overlays';
import { playSection } from './play';
import { presetsSection } from './presets';
import { sharingSection } from './sharing';
import { Transport } from './transport';
import { trialsSection } from './trials';
import './panel.css';
import './deck.css';
import './instruments.css';

const STRIP = [playSection];
const FOLDERS = [
  presetsSection,
  knobsSection,
  overlaysSection,
  trialsSection,
  sharingSection,
  graphicsSection,
  experimentsSection,
];

/** The deck, under the picture, is about time. The dock, beside it, has the rest. */
export function Panel({ lab }: { lab: Lab }): VNode {
  return (
    <>
      <section class="deck" aria-label="Time">
        <Transport session={lab.session} />
        <Gui class="strip" sections={STRIP} lab={lab} />
        <Legend lab={lab} />
        <Instruments lab={lab} />
      </section>
      <Gui class="dock" sections={FOLDERS} lab={lab} />
    </>
  );
}
