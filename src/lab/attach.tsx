import type { GameSession } from '../session/game-session';
import type { LabAttachment } from '../ui/screens/game/context';
import type { Services } from '../ui/services';
import { drawOverlays } from './draw-overlays';
import { Lab } from './lab';
import { LabPanel } from './lab-panel';

/** Gives a session a lab, in the form that a game's screens know. */
export function attachLab(session: GameSession, { save }: Services): LabAttachment {
  const lab = new Lab(session, save);
  const { renderer, view } = session.loaded;
  return {
    get needsExactPicture() {
      return lab.overlays.value.colliders;
    },
    advance: (seconds) => lab.advance(seconds),
    draw() {
      if (!session.replay.value) drawOverlays(renderer.debugDraw, lab, session.phase === 'paused');
      renderer.debugDraw.present(view.camera, view.field);
      lab.meters.noteFrame();
    },
    render: (isLocked) => <LabPanel lab={lab} isLocked={isLocked} />,
    leave: () => lab.trials.value?.cancel(),
  };
}
