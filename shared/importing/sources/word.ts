// Not translated, in this file: these are the names of Word’s styles.
import { zipSync } from 'fflate';
import mammoth from 'mammoth';
import type { Block } from './blocks';
import { htmlBlocks } from './html';
import type { Archive } from './zip';

const styleMap = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Quote'] => blockquote > p:fresh",
  "p[style-name='List Bullet'] => ul > li:fresh",
  "p[style-name='List Number'] => ol > li:fresh",
];

export async function wordBlocks(archive: Archive): Promise<Block[]> {
  const arrayBuffer = zipSync(archive, { level: 0 }).buffer as ArrayBuffer;
  // The library looks for `buffer` in Node, and for `arrayBuffer` in a page.
  const input = { arrayBuffer, buffer: arrayBuffer };
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  return htmlBlocks((await mammoth.convertToHtml(input, { styleMap, convertImage })).value);
}
