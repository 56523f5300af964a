import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Host } from '../../app/host';

const COPIED_MILLISECONDS = 2500;

/** Returns whether it worked. If not, the link is shown, to be copied by hand. */
export async function copyLink({ notices }: Host, link: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(link);
    return true;
  } catch {
    notices.add(`This browser did not let the link be copied. Here it is: ${link}`);
    return false;
  }
}

interface CopyProps {
  host: Host;
  label: string;
  link: () => string;
}

export function CopyButton({ host, label, link }: CopyProps): VNode {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = (): void => {
    host.chime();
    void copyLink(host, link()).then(setCopied);
  };
  return (
    <button class="minor" aria-live="polite" onClick={copy}>
      {isCopied ? 'Link copied' : label}
    </button>
  );
}
