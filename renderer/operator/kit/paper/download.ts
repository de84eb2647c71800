const TIME_TO_SAVE = 60_000;

export function download(name: string, url: string): void {
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
}

/** Offers text as a file: a download in a browser, a Save dialog on the desktop. */
export function downloadFile(name: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  download(name, url);
  setTimeout(() => URL.revokeObjectURL(url), TIME_TO_SAVE);
}
