/**
 * For the capture phase. The first half of a double click may change what lies under the pointer,
 * so the second half must press nothing.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
