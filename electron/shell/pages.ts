import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import type { Viewer } from '../../shared/protocol/views';
import type { FileReply, FileRequest } from '../links/file-routes';
import { isFileRoute, securityHeaders } from '../links/page-policy';

type ScreenRole = Exclude<Viewer['role'], 'player'>;

const SCHEME = 'make-haste';
export const PAGE_ORIGIN = `${SCHEME}://app`;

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

/** Node 18's `Readable.toWeb` counts pieces where it means bytes, and so reads a whole file ahead. */
function webStreamOf(body: AsyncIterable<Buffer>): ReadableStream {
  const pieces = body[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await pieces.next();
      if (done) stream.close();
      else stream.enqueue(value);
    },
    cancel: async () => void (await pieces.return?.()),
  });
}

export function setupPages(pages: string): void {
  protocol.handle(SCHEME, async ({ url, headers }) => {
    const { pathname, search } = new URL(url);
    if (answerFile && isFileRoute(pathname)) {
      const [role] = [...credentials].find(([, credential]) => search === `?${credential}`) ?? [];
      const range = headers.get('range') ?? undefined;
      const { body, ...head } = await answerFile({ pathname, range, viewer: role && { role } });
      return new Response(body && webStreamOf(body), head);
    }
    const type = TYPES[extname(pathname)];
    const isOwnFile = type && /^\/(assets\/)?[\w-][\w.-]*$/.test(pathname);
    const content = isOwnFile ? await readFile(join(pages, pathname)).catch(() => null) : null;
    if (!type || !content) return new Response(null, { status: 404 });
    return new Response(new Uint8Array(content), { headers: { 'Content-Type': type, ...securityHeaders() } });
  });
}
