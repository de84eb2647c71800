import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { Readable } from 'node:stream';
import { type ProtocolRequest, protocol } from 'electron';
import type { Viewer } from '../../shared/protocol/views';
import type { FileReply, FileRequest } from '../links/file-routes';
import { isFileRoute, securityHeaders } from '../links/page-policy';

type ScreenRole = Exclude<Viewer['role'], 'player'>;
type Reply = Omit<FileReply, 'body'> & { body?: FileReply['body'] | Buffer };

const SCHEME = 'make-haste';
export const PAGE_ORIGIN = `${SCHEME}://app`;

const FAILED: Reply = { status: 500, headers: {} };
/** In milliseconds. A page asks for its scripts, styles and fonts in one burst, with shorter gaps than this. */
const LULL = 8;

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Must come before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, codeCache: true, stream: true, supportFetchAPI: true },
    },
  ]);
}

/** A request does not say which window made it, so each kind of window is given a credential to send. */
const credentials = new Map<ScreenRole, string>();
let answerFile: ((request: FileRequest) => Promise<FileReply>) | undefined;

export function credentialFor(role: ScreenRole): string {
  const credential = credentials.get(role) ?? `token=${randomUUID()}`;
  credentials.set(role, credential);
  return credential;
}

/** The pages are served before there is a stage. Its files follow once there is one. */
export function serveFiles(answer: typeof answerFile): void {
  answerFile = answer;
}

async function answerPage(pages: string, pathname: string): Promise<Reply> {
  const type = TYPES[extname(pathname)];
  const isOwnFile = type && /^\/(assets\/)?[\w-][\w.-]*$/.test(pathname);
  const content = isOwnFile ? await readFile(join(pages, pathname)).catch(() => null) : null;
  if (!type || !content) return { status: 404, headers: {} };
  return { status: 200, headers: { 'Content-Type': type, ...securityHeaders() }, body: content };
}

function answer(pages: string, { url, headers }: ProtocolRequest): Promise<Reply> {
  const { pathname, search } = new URL(url);
  if (!answerFile || !isFileRoute(pathname)) return answerPage(pages, pathname);
  const [role] = [...credentials].find(([, credential]) => search === `?${credential}`) ?? [];
  return answerFile({ pathname, range: headers.Range, viewer: role && { role } });
}

/** Resolves once the first page has been sent all that it asks for at the outset. */
export function setupPages(pages: string): Promise<void> {
  return new Promise((resolve) => {
    let underWay = 0;
    let lull: NodeJS.Timeout | undefined;
    // Deprecated, but still in Electron 45. `protocol.handle` loads all of Node's `fetch`, which adds a tenth to a start.
    protocol.registerStreamProtocol(SCHEME, async (request, respond) => {
      underWay += 1;
      clearTimeout(lull);
      const { status, headers, body } = await answer(pages, request).catch(() => FAILED);
      const data = Readable.from(body ?? [], { objectMode: false }).on('close', () => {
        underWay -= 1;
        if (underWay === 0 && !request.url.endsWith('.html')) lull = setTimeout(resolve, LULL);
      });
      respond({ statusCode: status, headers, data });
    });
  });
}
