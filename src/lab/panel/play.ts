import { addCheckbox, addSlider, type Section } from './gui';

const SPEED = {
  label: 'Speed',
  unit: '×',
  min: 0.1,
  max: 2,
  step: 0.05,
  help: 'Below 1, the run is unranked.',
};

export const playSection: Section = (gui, lab) => {
  const { session } = lab;
  const { assists } = session;
  addSlider(gui, SPEED, {
    get: () => assists.value.speed,
    set: (speed) => session.assist({ speed }),
  });
  addCheckbox(gui, 'Predict', 'Always draws the next two seconds. The run is unranked.', {
    get: () => assists.value.isPredicting,
    set: (isPredicting) => lab.setPredicting(isPredicting),
  });
  addCheckbox(gui, 'Bot plays', 'Any game key takes over again. The run is unranked.', {
    // A program may have brought a bot of its own.
    get: () => assists.value.isBotInvited || session.history?.run.skill !== undefined,
    set: (isInvited) => session.inviteBot(isInvited),
  });
};
