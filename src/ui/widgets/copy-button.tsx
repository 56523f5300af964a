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

interface Props {
  label: string;
  /** Its label once it has copied. */
  copied?: string;
  /** A promise should have been kept by the time of the click. Safari takes the text only within that task. */
  link(): string | Promise<string>;
  isMain?: boolean;
  /** What the button does for now, in place of copying. */
  instead?: { label: string; press(): void } | null;
}

export function CopyButton({ label, copied = 'Link copied', link, isMain, instead }: Props): VNode {
  const services = useServices();
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const press = async (): Promise<void> => {
    chime(services.speaker);
    if (instead) instead.press();
    setCopied(!instead && (await copyLink(services, await link())));
  };
  return (
    <button class={isMain ? '' : 'minor'} aria-live="polite" onClick={press}>
      {instead?.label ?? (isCopied ? copied : label)}
    </button>
  );
}
