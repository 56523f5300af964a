import { SPEEDS } from '../lab';
import { addCheckbox, addSlider, type Section } from './gui';

const SPEED = { label: 'Speed', unit: '×', ...SPEEDS, help: 'Below 1, the run is unranked.' };

export const playSection: Section = (gui, { session }) => {
  const { lab } = session;
  addSlider(gui, SPEED, { get: () => lab.speed, set: (speed) => lab.setSpeed(speed) });
  addCheckbox(gui, 'Predict', 'Always draws the next two seconds. The run is unranked.', {
    get: () => lab.isPredicting,
    set: (isPredicting) => lab.setPredicting(isPredicting),
  });
  addCheckbox(gui, 'Bot plays', 'Any game key takes over again. The run is unranked.', {
    // A program may have brought a bot of its own.
    get: () => lab.isBotInvited || (session.screen !== 'title' && session.run.skill !== undefined),
    set: (isInvited) => lab.inviteBot(isInvited),
  });
};
