import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { chime } from '../../audio/menu-sounds';
import { useServices, type Services } from '../services';

const COPIED_MILLISECONDS = 2500;

/** Returns whether it worked. If not, the link is shown, to be copied by hand. */
export async function copyLink({ notices }: Services, link: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    notices.add(`This browser did not let the link be copied. Here it is: ${link}`);
    return false;
  }
}

export function CopyButton({ label, link }: { label: string; link: () => string }): VNode {
  const services = useServices();
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = (): void => {
    chime(services.speaker);
    void copyLink(services, link()).then(setCopied);
  };
  return (
    <button class="minor" aria-live="polite" onClick={copy}>
      {isCopied ? 'Link copied' : label}
    </button>
  );
}
