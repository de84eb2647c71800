import { isSameSecret, keysIn, tokenFrom } from '../stage/keys';
import type { Linking, Parts, Showing } from '../stage/parts';
import { answerFile } from './file-routes';
import type { RunningServer } from './http-server';
import { servePages } from './page-server';
import { attachSocket, turnAway } from './socket-link';
import { OPERATOR_LIMITS, OTHERS_LIMITS } from './text-link';

const LOOPBACK = '127.0.0.1';
/** Any other name could be one that a web page has pointed at this machine. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export interface BrowserMode extends RunningServer {
  operatorUrl: string;
  audienceUrl: string;
}

/** The operator's and the audience's pages, for a browser on this machine. */
export async function serveBrowserMode(
  stage: Parts<Linking | Showing | 'media' | 'report' | 'studio'>,
  pages: string,
  port: number,
): Promise<BrowserMode> {
  const kept = keysIn(stage.library).tokens;
  const tokens = { ...kept, performers: tokenFrom(kept.operator, 'performers') };
  const roleOf = (query: URLSearchParams): 'operator' | 'audience' | 'performers' | undefined =>
    (['operator', 'audience', 'performers'] as const).find((one) =>
      isSameSecret(query.get('token') ?? '', tokens[one]),
    );
  const server = await servePages({
    host: LOOPBACK,
    port,
    pages,
    routes: { '/': 'operator.html', '/audience': 'audience.html', '/performers': 'performers.html' },
    largestFrame: (query) => (roleOf(query) === 'operator' ? OPERATOR_LIMITS : OTHERS_LIMITS).largestFrame,
    allowsHost: (host) => LOOPBACK_HOST.test(host),
    onFile(request, query) {
      const role = roleOf(query);
      return answerFile(stage, { ...request, viewer: role && { role } });
    },
    onSocket(socket, query) {
      const role = roleOf(query);
      if (role) attachSocket(stage, socket, { role }, query.get('language') ?? undefined);
      else turnAway(socket, 'noToken');
    },
  });
  const origin = `http://${LOOPBACK}:${server.port}`;
  const audienceUrl = `${origin}/audience?token=${tokens.audience}`;
  stage.report({ audienceUrl, performersUrl: `${origin}/performers?token=${tokens.performers}` });
  return { ...server, operatorUrl: `${origin}/?token=${tokens.operator}`, audienceUrl };
}
