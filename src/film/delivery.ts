import { signal } from '@preact/signals';
import { downloadFile } from '../platform/files';
import { optional } from '../platform/optional';
import type { LoadedGame } from '../session/game-loader';

/** Such as `afterglow-pinball-2027-01-31-142501.png`, in the player's own time. */
export function fileName({ game }: LoadedGame, extension: string, now = new Date()): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const time = local.slice(11, 19).replaceAll(':', '');
  return `afterglow-${game.id}-${local.slice(0, 10)}-${time}${extension}`;
}

function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Hands a finished file to the player: through the system's share sheet where there is one, or as a download. */
export class Delivery {
  /** The share sheet opens only on a fresh click, so the file waits for one. */
  readonly waiting = signal<File | null>(null);
  readonly message = signal('');

  /** `about` describes the file, and `note` is a further sentence. */
  offer(file: File, about: string, note = ''): void {
    const facts = `${about}, ${formatBytes(file.size)}. ${note}`.trim();
    if (optional(() => navigator.canShare({ files: [file] }))) {
      this.waiting.value = file;
      this.message.value = `Ready: ${facts}`;
    } else {
      downloadFile(file, file.name);
      this.message.value = `Saved to your downloads: ${facts}`;
    }
  }

  async share(file: File): Promise<void> {
    try {
      await navigator.share({ files: [file] });
      this.say('Shared.');
    } catch (error) {
      const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
      if (!wasDismissed) this.download(file);
    }
  }

  download(file: File): void {
    downloadFile(file, file.name);
    this.say('Saved to your downloads.');
  }

  /** Drops the file that waits, if one does. */
  say(message: string): void {
    this.waiting.value = null;
    this.message.value = message;
  }
}
