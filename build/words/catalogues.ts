import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { type Language, STRETCHED } from '../../shared/words/languages';
import { type Catalogue, SENSE } from '../../shared/words/words';
import { translationsIn } from './catalogue-files';
import { messagesIn, readyMaterial } from './extract';
import { TRANSLATED } from './problems';
import { parsed, sourcePaths, textOf } from './scan';
import { stretched, stretchedMessage } from './stretched';

/** From the files in `locales/`, or for the stretched language from the code. */
export function wholeCatalogue(language: Language): Catalogue {
  if (language !== STRETCHED)
    return { messages: translationsIn(language, 'messages'), material: translationsIn(language, 'material') };
  const ids = [...messagesIn(sourcePaths().map((path) => parsed(path))).keys()];
  return {
    messages: Object.fromEntries(ids.map((id) => [id, stretchedMessage(id.split(SENSE)[0] as string)])),
    material: Object.fromEntries([...readyMaterial().keys()].map((text) => [text, stretched(text)])),
  };
}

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
    const wholes = [...TRANSLATED, STRETCHED].map(
      (language) => [language, wholeCatalogue(language as Language)] as const,
    );
    mkdirSync(hostFolder, { recursive: true });
    for (const [language, whole] of wholes) writeFileSync(join(hostFolder, `${language}.json`), JSON.stringify(whole));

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
        const source = `export default JSON.parse(${JSON.stringify(JSON.stringify(own))});`;
        const file = this.emitFile({ type: 'asset', name: `words-${page.name}-${language}.js`, source });
        return `<meta name="words-${language}" content="/${this.getFileName(file)}">`;
      });
      const html = bundle[`${page.name}.html`] as Rolldown.OutputAsset;
      html.source = String(html.source).replace('</head>', `${addresses.join('')}</head>`);
    }
  },
});
