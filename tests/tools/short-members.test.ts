import { expect, test } from 'vitest';
import { shortMemberNames } from '../../tools/build/short-members';

const CLASS = `class Ball {
  spin = 0;
  constructor() { this.bounces = this.radius = this.colour = this.label = this.weight = 1; }
  bounce() { return this.bounces++ + this.bounces + this.spin; }
  toJSON() {}
}`;

test('only members that are used on `this` or called are renamed, the commonest first', () => {
  const user = `new Ball().bounce(); stored.radius; ({ colour: 1 }); slider(ball, 'label');
    const { weight } = ball; point.e;`;
  expect([...shortMemberNames([CLASS, user], ['toJSON', 'constructor'])]).toEqual([
    ['bounces', 't'],
    ['bounce', 'n'],
    ['spin', 'r'],
  ]);
});
