import type { Theme as ThemeName } from '../../rules/table/schema';
import { astroTheme } from './astro';
import type { Theme } from './theme';

export const THEMES: Record<ThemeName, () => Theme> = { astro: astroTheme };
