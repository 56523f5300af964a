import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { TimedInput } from '../../src/input/timed-input';
import { emptyInput } from '../../src/sim/input';

function player(controls) {
  const input = new TimedInput();
  const inputs = [0, 1].map(() => emptyInput(controls.map(({ action }) => action)));
  const held = () => {
    input.deliver(inputs, Infinity);
    return inputs.flatMap(({ held }) => Object.keys(held).filter((action) => held[action]));
  };
  const down = (name, who = 0) => {
    const control = controls.find(({ action, player = 0 }) => action === name && player === who);
    input.hold(`${who}${name}`, control, 0);
  };
  return { input, held, down };
}

const steered = CATALOGUE.filter(({ controls }) => controls.touch.surface !== 'halves');
const actionsOf = (id) => CATALOGUE.find((game) => game.id === id).controls.actions;

test.each(steered.map(({ id }) => id))('in %s the later of Left and Right wins', (id) => {
  const { input, held, down } = player(actionsOf(id));
  down('left');
  down('right');
  expect(held()).toEqual(['right']);
  input.release('0right');
  expect(held()).toEqual(['left']);
  down('right');
  input.release('0left');
  expect(held()).toEqual(['right']);
});

test('flippers, programs and two players still hold both', () => {
  const flippers = player(actionsOf('pinball'));
  for (const action of ['left', 'right']) flippers.down(action);
  expect(flippers.held()).toEqual(['left', 'right']);

  const program = player(actionsOf('invaders'));
  for (const action of ['left', 'right']) program.input.change(action, action, true, 0);
  program.down('right');
  expect(program.held()).toEqual(['left', 'right']);

  const duel = player(CATALOGUE.find(({ id }) => id === 'chomp').modes.at(-1).twoPlayers.actions);
  duel.down('up');
  duel.down('up', 1);
  duel.down('down', 1);
  expect(duel.held()).toEqual(['up', 'down']);
});
