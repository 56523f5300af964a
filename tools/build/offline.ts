import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const NIGHT = '#05040f';

/** The web app's manifest, and the service worker with its list of files. */
export function offline(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/platform',
    filename: 'service-worker.ts',
    // src/platform/updates.ts registers it.
    injectRegister: false,
    includeManifestIcons: false,
    // Its own build would otherwise ignore `--logLevel`, and talk over `npm pack --json`.
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      // The plugin adds the manifest itself, and only other sites show the preview, and only the benchmark makes maps.
      globIgnores: ['manifest.webmanifest', 'assets/preview-*', '**/*.map'],
    },
    manifest: {
      name: 'Afterglow Arcade',
      short_name: 'Afterglow',
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: NIGHT,
      theme_color: NIGHT,
      categories: ['games'],
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
}
