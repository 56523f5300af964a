import type { VNode } from 'preact';
import type { GameSession } from '../session/game-session';
import { useServices } from '../ui/services';
import { useCode } from '../ui/use-code';
import type { Lab } from './lab';

export type LabCode = typeof import('./lazy-lab');

const loadLab = (): Promise<LabCode> => import('./lazy-lab');

interface Props {
  session: GameSession;
  /** Gives the session's lab. */
  open: (code: LabCode) => Lab;
  isLocked: boolean;
}

/** Holds the lab's panel, whose code is fetched the first time that it is opened. */
export function LabPanel({ session, open, isLocked }: Props): VNode {
  const { notices, isLabOpen } = useServices();
  const code = useCode(loadLab, () => {
    notices.add('The lab could not be loaded. Check your connection and reload the page.');
    isLabOpen.value = false;
  });
  // The picture makes room for it at once.
  if (!code) return <aside class="lab" aria-label="Lab" data-panel />;
  return <code.Dock session={session} lab={open(code)} isLocked={isLocked} />;
}
