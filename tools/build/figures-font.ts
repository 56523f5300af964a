import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** Only the digits are taken from Oxanium, as src/ui/styles/fonts.css says. They are a ninth of its file. */
export function figuresFont(): Plugin {
  return {
    name: 'figures-font',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.includes('oxanium-latin')) continue;
        // Without kerning, every number of a given length has the same width.
        const options = { targetFormat: 'woff2', keepFeatures: [], noHinting: true } as const;
        file.source = await subsetFont(Buffer.from(file.source), '0123456789', options);
      }
    },
  };
}
