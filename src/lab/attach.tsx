import type { GameSession } from '../session/game-session';
import type { LabAttachment } from '../ui/screens/game/context';
import type { Services } from '../ui/services';
import type { Lab } from './lab';
import { LabPanel, type LabCode } from './lab-panel';

/** Gives a session a lab, in the form that a game's screens know. It is made when its panel is first shown. */
export function attachLab(session: GameSession, { save, isLabOpen }: Services): LabAttachment {
  const { renderer, view } = session.loaded;
  let opened: { lab: Lab; code: LabCode } | null = null;
  const open = (code: LabCode): Lab => (opened ??= { lab: new code.Lab(session, save), code }).lab;
  return {
    get needsExactPicture() {
      return opened?.lab.overlays.value.colliders ?? false;
    },
    advance(seconds) {
      opened?.lab.advance(seconds);
      if (isLabOpen.value) opened?.lab.measure();
    },
    draw() {
      if (!opened) return;
      const { lab, code } = opened;
      const debugDraw = code.debugDrawOf(renderer);
      if (!session.replay.value) code.drawOverlays(debugDraw, lab, session.phase === 'paused');
      debugDraw.present(view.camera, view.field);
      if (isLabOpen.value) lab.measure();
      lab.meters.noteFrame();
    },
    render: (isLocked) => <LabPanel session={session} open={open} isLocked={isLocked} />,
    leave: () => opened?.lab.trials.cancel(),
  };
}
