import { stripDirectionMarks } from './messages.js';

export function download(file: Blob, name: string): void {
  Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: stripDirectionMarks(name),
  }).click();
}
