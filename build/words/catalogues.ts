import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { type Language, STRETCHED } from '../../shared/words/languages';
import { type Catalogue, type Part, SENSE } from '../../shared/words/words';
import { PARTS, translationsIn } from './catalogue-files';
import { messagesIn, readyMaterial } from './extract';
import { TRANSLATED } from './problems';
import { parsed, sourcePaths, textOf } from './scan';
import { stretched, stretchedMessage } from './stretched';

const STRETCHED_PARTS: Record<Part, () => [string, unknown][]> = {
  messages: () =>
    [...messagesIn(sourcePaths().map((path) => parsed(path))).keys()].map((id) => [
      id,
      stretchedMessage(id.split(SENSE)[0] as string),
    ]),
  material: () => [...readyMaterial().keys()].map((text) => [text, stretched(text)]),
};

/** From the files in `locales/`, or for the stretched language from the code. */
export const wholeCatalogue = <Wanted extends Part>(language: Language, part: Wanted): Catalogue[Wanted] =>
  (language === STRETCHED
    ? Object.fromEntries(STRETCHED_PARTS[part]())
    : translationsIn(language, part)) as Catalogue[Wanted];

function stringsIn(code: string): string[] {
  const strings: string[] = [];
  parsed('chunk.js', code).visit((node) => void strings.push(textOf(node) ?? ''));
  return strings;
}

/** Gives the host each whole catalogue, and each page one with only the messages that its own scripts have. */
export const catalogues = (hostFolder: string): Plugin => ({
  name: 'catalogues',
  enforce: 'post',
  generateBundle(_, bundle) {
    const wholes = ([...TRANSLATED, STRETCHED] as const).map(
      (language) =>
        [
          language,
          { messages: wholeCatalogue(language, 'messages'), material: wholeCatalogue(language, 'material') },
        ] as const,
    );
    mkdirSync(hostFolder, { recursive: true });
    for (const [language, whole] of wholes)
      for (const part of PARTS)
        writeFileSync(join(hostFolder, `${language}-${part}.json`), JSON.stringify(whole[part]));

    const chunks = Object.values(bundle).filter((one) => one.type === 'chunk');
    const isOurs = ({ moduleIds }: (typeof chunks)[number]): boolean =>
      moduleIds.some((id) => !id.includes('node_modules'));
    const strings = new Map(chunks.map((chunk) => [chunk, isOurs(chunk) ? stringsIn(chunk.code) : []]));
    for (const page of chunks.filter(({ isEntry }) => isEntry)) {
      const reached = new Set([page]);
      for (const { imports, dynamicImports } of reached)
        for (const chunk of chunks) if ([...imports, ...dynamicImports].includes(chunk.fileName)) reached.add(chunk);
      const used = new Set([...reached].flatMap((chunk) => strings.get(chunk) ?? []));
      const addresses = wholes.map(([language, { messages, material }]) => {
        const own: Catalogue = {
          messages: Object.fromEntries(Object.entries(messages).filter(([id]) => used.has(id))),
          // The other pages are sent their material in their views.
          material: page.name === 'operator' ? material : {},
        };
        const source = JSON.stringify(own);
        const file = this.emitFile({ type: 'asset', name: `words-${page.name}-${language}.json`, source });
        return `<meta name="words-${language}" content="/${this.getFileName(file)}">`;
      });
      const html = bundle[`${page.name}.html`] as Rolldown.OutputAsset;
      html.source = String(html.source).replace('</head>', `${addresses.join('')}</head>`);
    }
  },
});
