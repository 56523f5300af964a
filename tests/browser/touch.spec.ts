import { CATALOGUE } from '../../src/games/catalogue';
import { expect, test } from './fixtures';
import { fingersOn, gamepadsOn } from './devices';
import { fieldCorners, fieldShares, pixelsOfField } from './field';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

/** In metres: the foot of pinball's field is under its apron, where no ball is seen. */
const BELOW_PLAY = { pinball: 0.052 };

test('every game is played by touch alone', async ({ page, game }) => {
  const fingers = await fingersOn(page);
  const body = async (kind) => (await game.run()).bodies.find((each) => each.kind === kind);
  const [pad, button] = [page.locator('.touch-pad').first(), page.locator('.touch-button').first()];
  async function begin(link) {
    await game.open(link);
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    await game.advance(1);
    await game.draw();
  }

  await test.step('pinball: two flippers at once, a pulled plunger, a nudge', async () => {
    await begin('#/pinball?mode=three-ball');
    await fingers.land(1, 60, 500);
    await fingers.land(2, 330, 500);
    expect([await game.isRaised('left'), await game.isRaised('right')]).toEqual([true, true]);
    await fingers.lift(1);
    expect([await game.isRaised('left'), await game.isRaised('right')]).toEqual([false, true]);
    await fingers.lift(2);
    await expect(page.getByText('Pull down, and let go')).toBeVisible();

    const speeds = [];
    for (const [from, pull] of [
      [720, 30],
      [720, 100],
      [785, 50],
    ]) {
      await game.play({ mode: 'three-ball', seed: 1 });
      await fingers.land(1, 350, from);
      await fingers.move(1, 350, from + pull);
      await game.advance(0.1);
      expect((await game.ball()).vy).toBeCloseTo(0);
      expect(await game.isRaised('right')).toBe(false);
      await fingers.lift(1);
      await game.advance(0.05);
      speeds.push((await game.ball()).vy);
    }
    expect(speeds[0]).toBeGreaterThan(1);
    expect(speeds[1]).toBeGreaterThan(1.4 * speeds[0]);
    // From the plunger's own knob, the screen ends sooner.
    expect(speeds[2]).toBeCloseTo(speeds[1]);

    for (let nudge = 0; nudge < 3; nudge++) {
      await fingers.landOn(1, button);
      await fingers.lift(1);
      await game.advance(0.2);
    }
    await game.draw();
    await expect(page.getByText('Tilt warning 1')).toBeVisible();
  });

  await test.step('spinner: drag to aim, lift to fire, on the tank or on the pad', async () => {
    await begin('#/spinner');
    for (const [y, x, side] of [
      [420, 330, 1],
      [740, 30, -1],
    ]) {
      await game.play({}, 'spinner');
      await fingers.land(1, 150, y);
      await fingers.move(1, x, y);
      await game.advance(0.1);
      expect(await body('shot')).toBeUndefined();
      await fingers.lift(1);
      await game.advance(0.05);
      const { vx, vy } = await body('shot');
      expect((side * vx) / -vy).toBeGreaterThan(0.4);
    }
    const colours = [(await body('gun')).colour, (await body('next')).colour];
    // It is a near miss.
    const swap = await button.boundingBox();
    await fingers.land(1, swap.x - 8, swap.y + swap.height / 2);
    await fingers.lift(1);
    await game.advance(0.05);
    expect([(await body('next')).colour, (await body('gun')).colour]).toEqual(colours);
  });

  await test.step('dodgeball: a floating stick, and a sprint under a second finger', async () => {
    await game.play({ seed: 1 }, 'dodgeball');
    const { x, y } = await fingers.landOn(1, pad);
    const speedAfter = async (change) => {
      await change;
      await game.advance(0.05);
      // The court is turned, so its y runs to the left.
      return 0 - (await body('player')).vy;
    };
    const half = await speedAfter(fingers.move(1, x + 25, y));
    const full = await speedAfter(fingers.move(1, x + 60, y));
    expect(half / full).toBeCloseTo(0.5, 1);
    expect(await speedAfter(fingers.landOn(2, button))).toBeGreaterThan(1.2 * full);
    expect(await speedAfter(fingers.lift(2))).toBe(full);
    expect(await speedAfter(fingers.lift(1))).toBe(0);
    await fingers.land(1, 120, 400);
    await game.draw();
    const stick = await page.locator('.touch-stick').boundingBox();
    expect([stick.x + stick.width / 2, stick.y + stick.height / 2]).toEqual(
      [120, 400].map((each) => expect.closeTo(each, 0)),
    );
    await fingers.lift(1);
  });

  await test.step('chomp: a stick for each of two people', async () => {
    await game.play({ mode: 'versus' }, 'chomp');
    await game.advance(3);
    await fingers.land(1, 60, 740);
    await fingers.land(2, 330, 740);
    await fingers.move(1, 10, 740);
    await fingers.move(2, 380, 740);
    await game.advance(0.8);
    expect((await body('player')).vy).toBeGreaterThan(1);
    expect((await body('ghost')).vy).toBeLessThan(-1);
    await fingers.lift(1);
    await fingers.lift(2);
  });

  await test.step('invaders: the ship follows a drag, and fires under a second finger', async () => {
    await game.play({}, 'invaders');
    const from = (await body('player')).x;
    const { x, y } = await fingers.landOn(1, pad);
    // A thumb that has missed Fire, and stirs, must not pull the ship back.
    await fingers.land(3, 350, 500);
    await fingers.move(1, x - 50, y);
    await fingers.move(3, 350, 520);
    await fingers.lift(3);
    await fingers.landOn(2, button);
    await game.advance(1);
    expect((await body('player')).x).toBeCloseTo(from - 5, 1);
    expect((await game.run()).facts.fired).toBeGreaterThan(1);
    await fingers.lift(1);
    await fingers.lift(2);
    expect((await game.run()).ranked).toBe(true);
  });

  await test.step('a pinch neither zooms nor scrolls nor selects', async () => {
    await fingers.land(1, 150, 60);
    await fingers.land(2, 150, 300);
    for (const y of [380, 460, 540]) await fingers.move(2, 150, y);
    await fingers.lift(1);
    await fingers.lift(2);
    const seen = await page.evaluate(() => [visualViewport.scale, scrollY, `${getSelection()}`]);
    expect(seen).toEqual([1, 0, '']);
  });

  await test.step('upright, a field has 45% of the screen, or its width if it is square', async () => {
    for (const { id, loadRules } of CATALOGUE) {
      await game.play({}, id);
      const { field } = await loadRules();
      const { area, width } = fieldShares(await fieldCorners(page), page.viewportSize());
      if (field.width === field.height) expect(width, id).toBeGreaterThan(0.95);
      else expect(area, id).toBeGreaterThanOrEqual(0.45);
      expect(width, id).toBeLessThanOrEqual(1);
    }
  });

  await test.step('either way up, the controls are clear of the field and of a notch', async () => {
    for (const [width, height, insets] of [
      [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
      [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
    ]) {
      await page.setViewportSize({ width, height });
      await fingers.session.send('Emulation.setSafeAreaInsetsOverride', { insets });
      // The last mode has the most controls, and the tournament the most under one thumb.
      const fullest = CATALOGUE.map(({ id, modes }) => [id, modes.at(-1).id]);
      for (const [id, mode] of [...fullest, ['dodgeball', 'tournament']]) {
        await game.play({ mode }, id);
        const corners = await fieldCorners(page, BELOW_PLAY[id]);
        const boxes = await page
          .locator('.touch-pad, .touch-button, .touch-plunger, .toolbar button:visible')
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
        expect(boxes.length).toBeGreaterThan(2);
        for (const box of boxes) {
          expect(Math.min(box.width, box.height), id).toBeGreaterThanOrEqual(44);
          expect(box.left >= insets.left && box.right <= width - insets.right, id).toBe(true);
          expect(box.top >= insets.top && box.bottom <= height - insets.bottom, id).toBe(true);
          expect(pixelsOfField(corners, box), id).toBe(0);
        }
      }
    }
  });
});

test('controls follow a turned field, and a phone vibrates', async ({ page, game }) => {
  const [fingers, plugIn] = [await fingersOn(page), await gamepadsOn(page)];
  await page.addInitScript(() => {
    window.pulses = [];
    navigator.vibrate = (duration) => pulses.push(duration);
  });
  await game.open('#/dodgeball');
  const locate = (kind) =>
    page.evaluate((wanted) => {
      arcade.draw();
      const { x, y } = arcade.status().run.bodies.find((body) => body.kind === wanted);
      return arcade.locate(x, y);
    }, kind);
  /** Which way a body goes on the screen. */
  async function wayOf(kind = 'player', seconds = 0.2) {
    await fieldCorners(page);
    const from = await locate(kind);
    await game.advance(seconds);
    const to = await locate(kind);
    const [x, y] = [to.x - from.x, to.y - from.y];
    if (Math.abs(x) > 3 * Math.abs(y)) return x > 0 ? 'right' : 'left';
    return Math.abs(y) > 3 * Math.abs(x) ? (y > 0 ? 'down' : 'up') : 'astray';
  }
  async function drag(id, x, y, across, down) {
    await fingers.land(id, x, y);
    await fingers.move(id, x + across, y + down);
  }

  await test.step('a thumb, the keys, a pad’s stick and its D-pad', async () => {
    const pad = await plugIn(0);
    for (const id of ['dodgeball', 'chomp']) {
      await game.play({ seed: 1 }, id);
      const [origin, alongX] = await fieldCorners(page);
      expect(origin.y - alongX.y, 'its x runs up').toBeGreaterThan(400);
      await drag(1, 100, 780, 0, -50);
      expect(await wayOf()).toBe('up');
      await fingers.lift(1);
      await page.keyboard.down('ArrowRight');
      expect(await wayOf()).toBe('right');
      await page.keyboard.up('ArrowRight');
      await pad.tilt(0, -1);
      expect(await wayOf()).toBe('down');
      await pad.tilt(0, 0);
      await pad.hold('Left');
      expect(await wayOf()).toBe('left');
      await pad.hold('Left', false);
    }
  });

  await test.step('turning the phone pauses, and play goes on the new way up', async () => {
    await game.play({ mode: 'versus' }, 'chomp');
    await game.advance(3);
    await drag(1, 300, 780, 50, 0);
    await game.advance(0.6);
    expect(await wayOf('ghost')).toBe('right');
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(game.screen).toBe('paused');
    await fingers.lift(1);
    await game.advance(1);
    await page.getByRole('button', { name: 'Resume' }).tap();
    await drag(1, 60, 300, 0, -50);
    expect(await wayOf()).toBe('up');
    await fingers.lift(1);
  });

  await test.step('only a person’s own run by touch vibrates, and only with Rumble on', async () => {
    async function pulsesIn(options) {
      await page.evaluate(() => (pulses.length = 0));
      await game.play({ seed: 1, ...options }, 'dodgeball');
      await game.advance(300);
      expect((await game.run()).outcome).toBe('lost');
      return page.evaluate(() => pulses.length);
    }
    expect(await pulsesIn({ bot: 'idle' })).toBe(0);
    expect(await pulsesIn({})).toBeGreaterThan(0);
    await page.keyboard.press('ShiftLeft');
    expect(await pulsesIn({})).toBe(0);
    await page.evaluate(() => location.assign('#/settings'));
    await page.getByRole('checkbox', { name: 'Rumble' }).tap();
    expect(await pulsesIn({})).toBe(0);
  });
});
