import AxeBuilder from '@axe-core/playwright';

/** What axe-core finds wrong with the page, or with the part that `selector` names. */
export async function axeViolations(page, selector) {
  // The builder would send and compile its megabyte of source twice for each screen.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const builder = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    // Every rule still runs. Only the elements that pass go undescribed.
    .options({ resultTypes: ['violations'] });
  return (await (selector ? builder.include(selector) : builder).analyze()).violations;
}
