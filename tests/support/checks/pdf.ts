import { readFileSync } from 'node:fs';
import { extractText, getDocumentProxy } from 'unpdf';

/** The text of each page, and the size of the first in points. */
export async function readPdf(path) {
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)));
  const [, , width, height] = (await pdf.getPage(1)).view;
  return { pages: (await extractText(pdf)).text, size: `${Math.round(width)} x ${Math.round(height)}` };
}
