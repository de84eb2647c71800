// Not translated, in this file: these are HTTP's answers, to what is no page of ours.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import sirv from 'sirv';
import { type WebSocket, WebSocketServer } from 'ws';
import type { FileReply, FileRequest } from './file-routes';
import { listenOn, type RunningServer, urlOf } from './http-server';
import { isFileRoute, securityHeaders } from './page-policy';

export interface PageServerOptions {
  host: string;
  port: number;
  pages: string;
  /** The pages on offer, by path. Nothing else is served but their assets. */
  routes: Record<string, string>;
  /** A message past this size closes the link before it is held in memory. */
  largestFrame(query: URLSearchParams): number;
  allowsHost(host: string): boolean;
  /** Without it, no file of the user's goes out by HTTP. */
  onFile?(request: Omit<FileRequest, 'viewer'>, query: URLSearchParams): Promise<FileReply>;
  onSocket(socket: WebSocket, query: URLSearchParams, from: string): void;
}

async function sendReply(response: ServerResponse, reply: Promise<FileReply>): Promise<void> {
  const { status, headers, body = [] } = await reply;
  await pipeline(body, response.writeHead(status, headers));
}

/** Serves some pages, and takes their WebSockets at `/link`. Rejects if it cannot listen. */
export async function servePages(options: PageServerOptions): Promise<RunningServer> {
  const { routes, allowsHost } = options;
  const files = sirv(options.pages, {
    etag: true,
    gzip: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  const isTrusted = ({ headers: { host = '', origin } }: IncomingMessage): boolean =>
    allowsHost(host) && (origin === undefined || origin === `http://${host}`);

  const server = createServer((request, response) => {
    const { pathname, searchParams } = urlOf(request);
    const page = Object.hasOwn(routes, pathname) ? routes[pathname] : undefined;
    if (!isTrusted(request))
      return void response.writeHead(403).end('Open Make Haste by the address that it gave you.');
    if (options.onFile && isFileRoute(pathname)) {
      const { headers, method } = request;
      if (method !== 'GET') return void response.writeHead(405, { Allow: 'GET' }).end();
      const reply = options.onFile({ pathname, range: headers.range }, searchParams);
      // A player hangs up whenever it seeks.
      return void sendReply(response, reply).catch(() => response.destroy());
    }
    if (!page && !pathname.startsWith('/assets/')) return void response.writeHead(404).end('There is no such page.');
    for (const [name, value] of Object.entries(securityHeaders(request.headers.host))) response.setHeader(name, value);
    request.url = page ? `/${page}` : pathname;
    // The files are small, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    files(request, response);
  });

  const links = new Set<WebSocket>();
  server.on('upgrade', (request, socket, head) => {
    const url = urlOf(request);
    socket.on('error', () => socket.destroy());
    if (!isTrusted(request) || url.pathname !== '/link') return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const maxPayload = options.largestFrame(url.searchParams);
    new WebSocketServer({ noServer: true, maxPayload }).handleUpgrade(request, socket, head, (link) => {
      links.add(link.on('close', () => links.delete(link)));
      // `ws` closes the link itself, with the code that names the fault.
      link.on('error', () => {});
      options.onSocket(link, url.searchParams, request.socket.remoteAddress ?? '');
    });
  });

  const listening = await listenOn(server, options.host, options.port);
  return {
    port: listening.port,
    close() {
      for (const link of links) link.terminate();
      listening.close();
    },
  };
}
