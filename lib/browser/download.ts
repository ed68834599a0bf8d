/** Hands the browser a file to save. */
export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers are still reading it when the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
