import italic from '@fontsource-variable/eb-garamond/files/eb-garamond-latin-wght-italic.woff2?url';
import upright from '@fontsource-variable/eb-garamond/files/eb-garamond-latin-wght-normal.woff2?url';
import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { HomePage } from '../../shared/protocol/pages';
import { asFileName } from '../../shared/util/text';
import { language } from '../../shared/words/words';
import { dayOf } from '../operator/archive/dates';
import { downloadFile } from '../operator/kit/paper/download';
import scaleStyles from '../styles/scale.css?inline';
import { HomeSheet } from './home-sheet';
import homeStyles from './home-sheet.css?inline';
import sheetStyles from './sheet.css?inline';

// Not translated: CSS.
const AROUND = '*{margin:0}html{-webkit-text-size-adjust:100%}@media screen{body{padding:2vw;background:#f8f0dc}}';
// Not translated: a header.
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

const fontFaces = new Map<string, string>();

async function fetchFont(style: string, url: string): Promise<void> {
  const reader = new FileReader();
  // Not translated: CSS.
  reader.onload = () =>
    fontFaces.set(
      style,
      `@font-face{font-family:"EB Garamond Variable";font-style:${style};font-weight:400 800;src:url(${reader.result})}`,
    );
  reader.readAsDataURL(await (await fetch(url)).blob());
}

/** Safari saves a file only in the tap itself, so the typeface is fetched ahead. Without it a file is set in Georgia. */
export function useFontsForFiles(): void {
  useEffect(() => {
    if (fontFaces.size < 2) void Promise.allSettled([fetchFont('normal', upright), fetchFont('italic', italic)]);
  }, []);
}

export const titleOf = ({ name, keepsake, day }: Pick<HomePage, 'name' | 'keepsake' | 'day'>): string =>
  [name, keepsake.title, dayOf(day).replaceAll('\u00a0', ' ')].filter(Boolean).join(' - ');

/** One file that needs no other. The browser writes out what React drew, so users' text stays text. */
export function htmlOf(page: HomePage): string {
  const body = document.createElement('main');
  const root = createRoot(body);
  flushSync(() => root.render(<HomeSheet page={page} />));
  const title = Object.assign(document.createElement('title'), { textContent: titleOf(page) });
  // Not translated: HTML.
  const html = [
    `<!doctype html><html lang="${language()}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    title.outerHTML,
    `<style>${[AROUND, scaleStyles, sheetStyles, homeStyles, ...fontFaces.values()].join('\n')}</style>`,
    `</head><body>${body.outerHTML}</body></html>`,
  ].join('\n');
  root.unmount();
  return html;
}

export const savePage = (page: HomePage): void =>
  downloadFile(`${asFileName(titleOf(page))}.html`, htmlOf(page), 'text/html');
