const TIME_TO_SAVE = 60_000;

export function download(name: string, url: string): void {
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
}

/** Offers a file: a download in a browser, a Save dialog on the desktop. */
export function downloadFile(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  download(name, url);
  setTimeout(() => URL.revokeObjectURL(url), TIME_TO_SAVE);
}
