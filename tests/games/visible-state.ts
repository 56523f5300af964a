/**
 * What a player could tell two runs apart by. The hash will not do for that: it also covers the
 * random generator, and any copy of a knob or an input that the state keeps.
 */
export function visibleState({ rules, state }) {
  return JSON.stringify([rules.bodies(state), rules.summary(state)]);
}
