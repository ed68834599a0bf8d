/** Files as the browser hands them over: dropped, or chosen in its picker. */

import { checkLimit, LIMITS } from '@/lib/engine/limits';
import { isClutter } from '@/lib/files/paths';

export interface PickedFile {
  /** From the dropped folder down, with `/` between its parts. */
  readonly path: string;
  readonly file: Blob;
}

export const checkCount = (files: number): void =>
  checkLimit('That', files, LIMITS.files, 'files at once');

async function walk(entry: FileSystemEntry, found: PickedFile[]): Promise<void> {
  if (isClutter(entry.name)) return;
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    checkCount(found.push({ path: entry.fullPath.slice(1), file }));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed a batch at a time, until one is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return;
    for (const child of batch) await walk(child, found);
  }
}

const pickedFileOf = (file: File): PickedFile => ({
  path: file.webkitRelativePath || file.name,
  file,
});

/** Call it while the drop is being handled: afterwards the browser has emptied the transfer. */
export async function droppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  const dropped = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const found: PickedFile[] = [];
  for (const [entry, file] of dropped) {
    if (entry?.isDirectory) await walk(entry, found);
    else if (file) found.push(pickedFileOf(file));
  }
  return found;
}

/** Opens the browser's picker. `take` is not called if the person backs out. */
export function chooseFiles(what: 'files' | 'folder', take: (found: PickedFile[]) => void): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: what === 'folder',
  });
  input.addEventListener('change', () => take([...(input.files ?? [])].map(pickedFileOf)));
  input.click();
}
