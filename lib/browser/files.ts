/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000;

/** Opens the browser's file picker. `take` is not called if the person backs out. */
export function pickFile(accept: string, take: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', () => input.files?.[0] && take(input.files[0]));
  input.click();
}

/** Hands the browser a file to save. */
export function download(file: File | { name: string; text: string }): void {
  const content = file instanceof File ? file : file.text;
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
