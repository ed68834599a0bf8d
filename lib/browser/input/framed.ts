/** Moving the focus and the view in a page that may be inside another, whose scrolling is not ours to change. */

const isFramed = (): boolean => window.parent !== window;

/** In a frame, the focus is taken only once the reader has given it to the frame. */
export function takeFocus(element: HTMLElement | null | undefined): void {
  if (!isFramed() || document.hasFocus()) element?.focus({ preventScroll: isFramed() });
}

export function reveal(element: Element | null | undefined, options: ScrollIntoViewOptions): void {
  if (!isFramed()) element?.scrollIntoView(options);
}
