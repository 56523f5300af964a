import { useLayoutEffect } from 'preact/hooks';
import { useServices } from '../services';
import type { Claim } from './navigator';

/** Lets a widget take commands before its screen does, for as long as it is shown. */
export function useCommands(claim: Claim): void {
  const { claims } = useServices().navigator;
  useLayoutEffect(() => {
    claims.add(claim);
    return () => void claims.delete(claim);
  });
}

export function hasFocusIn(element: Element | null): boolean {
  return element?.contains(document.activeElement) ?? false;
}
