import type { AddressInfo } from 'node:net';
import type { Plugin } from 'vite';

/** Vite moves to the next port when its own is taken, where the player would find an empty save. */
export function usualPort(): Plugin {
  return {
    name: 'usual-port',
    configurePreviewServer({ httpServer, config }) {
      httpServer.once('listening', () => {
        const usual = config.preview.port;
        const { port } = httpServer.address() as AddressInfo;
        if (usual === 0 || port === usual) return;
        config.logger.warn(
          `A browser keeps a separate save for each port, and yours belongs to port ${usual}. ` +
            `To get it back, stop what is using port ${usual} and start again.`,
        );
      });
    },
  };
}
