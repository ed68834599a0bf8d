export function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  // If the browser refuses, the page stays as it is.
  change.catch(() => undefined);
}
