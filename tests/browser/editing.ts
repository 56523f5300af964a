// What the editor's tests share.

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const keptTables = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('afterglow-arcade-stage-'))
      .map((key) => JSON.parse(localStorage[key]).file),
  );
export const lastPart = async (page) => (await keptTables(page))[0].parts.at(-1);
export const arrive = (page) => page.evaluate(() => arcade.ready);
