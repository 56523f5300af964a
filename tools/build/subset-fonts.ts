import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** Past the last character of Fontsource's Latin files that text is written with. */
const LATIN_END = 0x2300;
const LATIN = String.fromCodePoint(...Array(LATIN_END).keys());

const SUBSETS = [
  // Only digits, as src/ui/styles/fonts.css says. Without kerning, numbers of one length have one width.
  { file: /oxanium-latin/, text: '0123456789', keepFeatures: [] },
  // These letter a table's own name, so they keep every character.
  { file: /(besley|oswald)-latin/, text: LATIN, keepFeatures: ['kern', 'liga'] },
];

/** Takes hints, and the characters and features that are never drawn, out of fonts. */
export function subsetFonts(): Plugin {
  return {
    name: 'subset-fonts',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        const subset = SUBSETS.find((each) => each.file.test(file.fileName));
        if (file.type !== 'asset' || !subset) continue;
        const { text, keepFeatures } = subset;
        const options = { targetFormat: 'woff2', keepFeatures, noHinting: true } as const;
        file.source = await subsetFont(Buffer.from(file.source), text, options);
      }
    },
  };
}
