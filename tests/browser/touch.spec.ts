import { expect, test } from './fixtures';
import { fingersOn } from './devices';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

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
    for (const pull of [30, 100]) {
      await game.play({ mode: 'three-ball' });
      await fingers.land(1, 350, 720);
      await fingers.move(1, 350, 720 + pull);
      await game.advance(0.1);
      expect((await game.ball()).vy).toBeCloseTo(0);
      expect(await game.isRaised('right')).toBe(false);
      await fingers.lift(1);
      await game.advance(0.05);
      speeds.push((await game.ball()).vy);
    }
    expect(speeds[0]).toBeGreaterThan(1);
    expect(speeds[1]).toBeGreaterThan(1.4 * speeds[0]);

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
      return (await body('player')).vx;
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
    await fingers.move(1, 60, 690);
    await fingers.move(2, 330, 790);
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

  await test.step('either way up, the controls are clear of the picture and of a notch', async () => {
    for (const [width, height, insets] of [
      [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
      [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
    ]) {
      await page.setViewportSize({ width, height });
      await fingers.session.send('Emulation.setSafeAreaInsetsOverride', { insets });
      for (const [id, mode] of [['pinball', 'three-ball'], ['chomp', 'versus'], ['invaders']]) {
        await game.play({ mode }, id);
        await expect(async () => {
          const picture = await page.locator('canvas').boundingBox();
          const controls = await page
            .locator('.touch-pad, .touch-button, .toolbar button:visible')
            .all();
          expect(await page.locator('.touch-pad, .touch-button').count()).toBeGreaterThan(0);
          for (const control of controls) {
            const box = await control.boundingBox();
            const [right, bottom] = [box.x + box.width, box.y + box.height];
            expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
            expect(box.x >= insets.left && right <= width - insets.right).toBe(true);
            expect(box.y >= insets.top && bottom <= height - insets.bottom).toBe(true);
            if (await control.evaluate((each) => each.matches('button'))) continue;
            const isBeside = right <= picture.x || box.x >= picture.x + picture.width;
            expect(isBeside || box.y >= picture.y + picture.height).toBe(true);
          }
        }).toPass();
      }
    }
  });
});
