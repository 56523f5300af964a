import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Lab } from '../lab';
import { bodySection } from './body';
import { experimentsSection } from './experiments';
import { GrabNote } from './grab-note';
import { Gui } from './gui';
import { Handles } from './handles';
import { Measure } from './measure';
import { Legend } from './legend';
import { knobsSection } from './knobs';
import { graphicsSection } from './graphics';
import { overlaysSection } from './overlays';
import { playSection } from './play';
import { presetsSection } from './presets';
import { sharingSection } from './sharing';
import { Transport } from './transport';
import { trialsSection } from './trials';
import { WorldGauges } from './world-gauges';
import './panel.css';
import './deck.css';
import './readings.css';

const STRIP = [playSection];
const FIRST = [presetsSection, knobsSection];
const LAST = [overlaysSection, trialsSection, sharingSection, graphicsSection, experimentsSection];
const FOLDERS = {
  wide: [...FIRST, bodySection(false), ...LAST],
  compact: [bodySection(true), ...FIRST, ...LAST],
};
/** Where the deck has no room for the graph. deck.css has the same query. */
const COMPACT = '(orientation: portrait), (max-height: 520px)';

function useIsCompact(): boolean {
  const query = useMemo(() => matchMedia(COMPACT), []);
  const [isCompact, set] = useState(query.matches);
  useLayoutEffect(() => {
    query.onchange = () => set(query.matches);
    return () => void (query.onchange = null);
  }, [query]);
  return isCompact;
}

/** The deck, under the picture, is about time. The dock, beside it, has the rest. */
export function Panel({ lab }: { lab: Lab }): VNode {
  const isCompact = useIsCompact();
  useLayoutEffect(() => lab.session.status.subscribe(() => lab.measure()), [lab]);
  return (
    <>
      <WorldGauges lab={lab} />
      <Handles lab={lab} />
      <GrabNote lab={lab} />
      <section class="deck" aria-label="Time">
        <Transport session={lab.session} />
        <div class="assists">
          <Gui class="strip" sections={STRIP} lab={lab} />
          <Legend lab={lab} />
        </div>
        {!isCompact && <Measure lab={lab} />}
      </section>
      <Gui class="dock" sections={isCompact ? FOLDERS.compact : FOLDERS.wide} lab={lab} />
    </>
  );
}
