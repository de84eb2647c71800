import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { securityHeaders } from '../links/page-policy';

const SCHEME = 'make-haste';
export const PAGE_ORIGIN = `${SCHEME}://app`;

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** Must come before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function setupPages(pages: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const type = TYPES[extname(pathname)];
    const isOwnFile = type && /^\/(assets\/)?[\w-][\w.-]*$/.test(pathname);
    const content = isOwnFile ? await readFile(join(pages, pathname)).catch(() => null) : null;
    if (!type || !content) return new Response(null, { status: 404 });
    return new Response(new Uint8Array(content), { headers: { 'Content-Type': type, ...securityHeaders() } });
  });
}
