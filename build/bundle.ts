import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { listFilesIn, writeNotices } from './notices';
import { cssFallbacks, OLDEST_BROWSERS, tooOldNotice } from './old-browsers';
import { catalogues } from './words/catalogues';

const OUT = resolve('out');
const STAMP = join(OUT, 'built');
const SOURCES = ['electron', 'renderer', 'shared', 'build', 'docs', 'locales'];
// Zod would otherwise try `new Function`, which the pages' policy forbids. It heads zod's own chunk,
// because a shared chunk runs before the first line of the page that imports it.
const NO_EVAL = 'globalThis.__zod_globalConfig ??= { jitless: true };';

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));

/** The copies that the phones' server offers. Each bears the mark, and fetches the cryptography beside its scripts. */
function writeSealedPages(outDir: string): void {
  const script = readdirSync(join(outDir, 'assets')).find((name) => name.startsWith('sealed-socket-'));
  if (!script) throw new Error('The cryptography is not in a chunk of its own.');
  for (const page of ['phone.html', 'audience.html', 'performers.html']) {
    const html = readFileSync(join(outDir, page), 'utf8')
      .replace('<html', '<html data-sealed')
      .replace('</head>', `<link rel="modulepreload" crossorigin href="/assets/${script}"></head>`);
    writeFileSync(join(outDir, `sealed-${page}`), html);
  }
}

async function bundlePages(bundledFiles: string[]): Promise<void> {
  const outDir = join(OUT, 'pages');
  await build({
    configFile: false,
    logLevel: 'warn',
    root: 'renderer',
    plugins: [react(), tooOldNotice, catalogues(join(OUT, 'words')), listFilesIn(bundledFiles, 'renderer')],
    worker: { plugins: () => [listFilesIn(bundledFiles, 'renderer')] },
    // The curves bring a second copy.
    resolve: { dedupe: ['@noble/hashes'] },
    css: { postcss: { plugins: [cssFallbacks] } },
    build: {
      outDir,
      emptyOutDir: false,
      target: OLDEST_BROWSERS,
      // The pages' policy allows no fonts from data: addresses.
      assetsInlineLimit: 0,
      // In kB. The readers of PDFs and of encodings come to about 1,400, and load only when a file is imported.
      chunkSizeWarningLimit: 1500,
      rolldownOptions: {
        input: readdirSync('renderer')
          .filter((name) => name.endsWith('.html'))
          .map((name) => resolve('renderer', name)),
        output: { banner: ({ moduleIds }) => (moduleIds.some((id) => /[\\/]zod[\\/]/.test(id)) ? NO_EVAL : '') },
      },
    },
  });
  writeSealedPages(outDir);
  // For phones on a crowded Wi-Fi.
  for (const path of filesIn(outDir).filter((name) => /\.(js|css|json)$/.test(name)))
    writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
}

/** CommonJS with every library inside, so that what is shipped needs no node_modules. */
export async function bundleForNode(
  input: Record<string, string>,
  outDir: string,
  bundledFiles: string[] = [],
): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [listFilesIn(bundledFiles)],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      emptyOutDir: false,
      target: 'node18',
      rolldownOptions: {
        input,
        external: ['electron', 'bufferutil', 'utf-8-validate'],
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
          // V8 keeps a script's text, at two bytes a letter if any of it is not Latin-1.
          charset: 'ascii',
          comments: false,
        },
      },
    },
  });
}

export async function bundle(): Promise<void> {
  rmSync(OUT, { recursive: true, force: true });
  const files: string[] = [];
  await bundlePages(files);
  await bundleForNode({ main: 'electron/main.ts', cli: 'electron/cli/main.ts' }, OUT, files);
  // Alone, because a sandboxed preload cannot load a second file.
  await bundleForNode({ preload: 'electron/preload.ts' }, OUT, files);
  writeNotices(files);
  writeFileSync(STAMP, '');
}

export async function bundleIfStale(): Promise<void> {
  const builtAt = existsSync(STAMP) ? statSync(STAMP).mtimeMs : 0;
  const sources = ['package.json', 'package-lock.json', ...SOURCES.flatMap(filesIn)];
  if (sources.some((path) => statSync(path).mtimeMs > builtAt)) await bundle();
}
