import type { Parts } from '../stage/parts';
// Not translated, in this file: a program is always answered in English.

import { createServer, type IncomingMessage } from 'node:http';
import { wasTaken } from '../../shared/protocol/messages';
import { formatTimer } from '../../shared/util/time';
import { inLanguage } from '../../shared/words/words';
import { isSameSecret } from '../stage/keys';
import { controlView } from '../stage/views/views';
import { isAction, openControls } from './control-actions';
import { listenOn, urlOf } from './http-server';
import { valuesOf } from './http-values';
import { Guesses } from './rate-limit';
import { OTHERS_LIMITS } from './text-link';

type StageParts = Parts<'clock' | 'command' | 'evening' | 'moment' | 'snapshot'>;

type Reply = [status: number, body: object];

const failure = (status: number, reason: string): Reply => [status, { ok: false, reason }];

/** What `/status` adds. Show control cannot answer a question, so it is offered only what has a default for each. */
function detailsOf({ snapshot, moment }: StageParts): object {
  const { offers, next, score } = controlView(snapshot, moment);
  return {
    next,
    score: score?.rows.map(({ name, points, fouls, isOut }) => ({ name, points, fouls, out: isOut })) ?? null,
    offers: offers
      .filter(({ asks, command }) => asks.every(({ field }) => field in command))
      .map(({ id, label }) => ({ id, label })),
  };
}

function statusOf(stage: StageParts): object {
  const { snapshot, moment } = stage;
  const { transport, summary } = controlView(snapshot, moment);
  const timer = stage.evening.state.context.timer ?? summary?.timer;
  return {
    ok: true,
    go: transport.go,
    held: transport.isHeld,
    blackout: snapshot.overlay.isBlackout,
    title: summary?.title ?? null,
    clock: timer ? formatTimer(timer, moment.now) : null,
  };
}

/** Rejects if the port cannot be had. */
export function listenForHttp(
  stage: StageParts,
  host: string,
  port: number,
  token: string,
): Promise<{ close(): void }> {
  const controls = openControls(stage);
  const guesses = new Guesses(stage.clock);

  async function answer(request: IncomingMessage): Promise<Reply> {
    const { pathname, searchParams } = urlOf(request);
    const from = request.socket.remoteAddress ?? '';
    const given = request.headers.authorization?.replace(/^Bearer /i, '') ?? searchParams.get('token') ?? '';
    if (guesses.isBarred(from)) return failure(429, 'Too many wrong tokens. Wait a minute.');
    if (!isSameSecret(given, token)) {
      guesses.countWrong(from);
      return failure(401, 'The token is missing or wrong. It is under Settings, Show control.');
    }
    const tooFrequent = controls.tooFrequent()?.ruling;
    if (tooFrequent) return failure(429, tooFrequent.reason);
    if (request.method !== 'GET' && request.method !== 'POST') return failure(405, 'Use GET or POST.');
    const name = pathname.slice(1);
    if (name === 'status') return [200, inLanguage('en', () => ({ ...statusOf(stage), ...detailsOf(stage) }))];
    const values = await valuesOf(request);
    if (typeof values === 'string') return failure(400, values);
    const result = await controls.perform(name, values);
    return inLanguage(
      'en',
      (): Reply =>
        wasTaken(result) ? [200, statusOf(stage)] : failure(isAction(name) ? 409 : 404, result.ruling?.reason ?? ''),
    );
  }

  const server = createServer({ maxHeaderSize: OTHERS_LIMITS.largest }, async (request, response) => {
    const [status, body] = await answer(request);
    response
      .writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
      .end(JSON.stringify(body));
  });
  return listenOn(server, host, port);
}
