// A theme is a folder that is fetched when a table needs it.
import { partsOf, type BuiltTable } from '../rules/table/build';
import type { Theme as ThemeName } from '../rules/table/schema';
import type { ThemePack, ToyModel } from './theme';

const LOADERS: Record<ThemeName, () => Promise<ThemePack>> = {
  astro: async () => (await import('./astro')).ASTRO,
  boardwalk: async () => (await import('./boardwalk')).BOARDWALK,
  foundry: async () => (await import('./foundry')).FOUNDRY,
};

/** Any table may borrow these. Every theme has its own flasher and medallion. */
const TOY_OWNERS: Partial<Record<ToyModel, ThemeName>> = {
  planet: 'astro',
  rocket: 'astro',
  ufo: 'astro',
  wheel: 'boardwalk',
  carousel: 'boardwalk',
  crucible: 'foundry',
  gear: 'foundry',
  gauge: 'foundry',
};

async function loadPack(name: ThemeName): Promise<ThemePack> {
  const pack = await LOADERS[name]();
  await pack.loadFonts?.();
  return pack;
}

/** The table's theme, with the toys that it borrows from others. */
export async function loadTheme(table: BuiltTable): Promise<ThemePack> {
  const { theme } = table.file;
  const lenders = new Set(partsOf(table, 'toy').map(({ model }) => TOY_OWNERS[model] ?? theme));
  lenders.delete(theme);
  const [own, ...others] = await Promise.all([loadPack(theme), ...[...lenders].map(loadPack)]);
  return {
    ...own,
    create() {
      const made = own.create();
      const toys = Object.assign({}, ...others.map((other) => other.create().toys), made.toys);
      return { ...made, toys };
    },
  };
}
