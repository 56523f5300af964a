import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Speaker } from '../../audio/speaker';
import { arpeggio, type Cue } from '../../audio/voices';
import type { Award } from '../../session/achievements/tracker';
import { Badge } from './badge';
import type { ToastQueue } from './toast-queue';

const SHOWN_MILLISECONDS = 4000;
const FANFARE: Cue = {
  voices: [
    ...arpeggio('triangle', 'A4 Db5 E5 A5', 0.07, 0.3, 0.16),
    ...arpeggio('sine', '. . . . E6 A6', 0.07, 0.7, 0.1),
  ],
  pan: 0,
  level: 1,
};

function wordsFor(awards: readonly Award[], { achievement }: Award): [string, string, string] {
  return awards.length === 1
    ? ['Achievement', achievement.name, achievement.description]
    : ['Achievements', `${awards.length} earned`, 'They are on the Stats page.'];
}

/** A toast lies over the toolbar, where no game has play, and lets every press through. */
export function Toasts({ queue, speaker }: { queue: ToastQueue; speaker: Speaker }): VNode {
  const awards = queue.shown.value;
  const shown = awards?.at(-1);
  const [label, name, description] = shown && awards ? wordsFor(awards, shown) : [];
  // A screen reader notices only what enters a region that is there already.
  const [spoken, speak] = useState('');
  useEffect(() => {
    speak(awards ? `${label}: ${name}. ${description}` : '');
    if (!awards) return;
    speaker.play(FANFARE);
    const timer = setTimeout(() => queue.showNext(), SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [awards]);
  return (
    <>
      <div class="unseen achievement-news" aria-live="polite">
        {spoken && <p key={spoken}>{spoken}</p>}
      </div>
      {shown && (
        <div
          key={name}
          class="achievement-toast"
          aria-hidden="true"
          style={{ '--tint': shown.group.colour, '--shown': `${SHOWN_MILLISECONDS}ms` }}
        >
          <Badge icon={shown.achievement.icon} isEarned />
          <small>{label}</small>
          <b>{name}</b>
        </div>
      )}
    </>
  );
}
