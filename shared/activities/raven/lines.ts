import type { PlayerId } from '../../people/roster';
import { unique } from '../../util/lists';
import { type Message, msg } from '../../words/words';
import { type Context, type Line, voiceOf } from './context';
import { leftOf, roundFrom, stand } from './ring';

const PROTECTED_TURNS = 2;

/** The rule that keeps this player from responding to the latest line, or null. */
export function barOn(context: Context, player: PlayerId): Message | null {
  const role = voiceOf(context, player);
  const latest = context.lines.at(-1);
  if (role === 'chorus') return msg('The Chorus never responds, and speaks only in turn.');
  if (!latest) return msg('There is no line to respond to yet.');
  if (latest.player === player) return msg('Nobody responds to their own line.');
  if (role === 'maiden' && latest.role !== 'raven' && latest.role !== 'boy') {
    return msg('The Crow Maiden responds only to the Raven Lord or the Boy.');
  }
  if (role !== 'raven' || !latest.isProtected) return null;
  return context.death
    ? msg('The Boy is protected: the Raven Lord cannot respond to this line.')
    : msg('The Boy is protected: from his response through his own turn, the Raven Lord responds to nothing.');
}

export function openerFor(context: Context, player: PlayerId): Message {
  const role = voiceOf(context, player);
  const isContrary = role === 'raven' || (role === 'maiden' && context.lines.at(-1)?.role === 'raven');
  return isContrary ? msg('Yes, but…') : msg('Yes, and…');
}

function withLine(context: Context, player: PlayerId, { opener, text }: Pick<Line, 'opener' | 'text'>): Line[] {
  const role = voiceOf(context, player);
  const isProtected = context.protectedTurns > 0 || (role === 'boy' && opener !== null);
  return [...context.lines, { player, role, opener, isProtected, isInLastRound: context.death !== null, text }];
}

export function takeTurn(context: Context, player: PlayerId, text = ''): Context {
  const waiting = context.waiting.filter((id) => id !== player);
  return {
    ...context,
    lines: withLine(context, player, { opener: null, text }),
    protectedTurns: Math.max(0, context.protectedTurns - 1),
    waiting,
    due: context.death ? (waiting[0] ?? null) : leftOf(context.ring, player),
  };
}

export function respond(context: Context, player: PlayerId): Context {
  const { ring, due, death } = context;
  const role = voiceOf(context, player);
  if (role === 'raven' && due === player) return takeTurn(context, player);

  const spoken = { ...context, lines: withLine(context, player, { opener: openerFor(context, player), text: '' }) };
  if (death || role === 'maiden') return spoken;
  if (role === 'raven') return { ...spoken, ring: stand(ring, player, 'before', due) };
  const next = due === player ? leftOf(ring, player) : due;
  return { ...spoken, due: next, ring: stand(ring, player, 'after', next), protectedTurns: PROTECTED_TURNS };
}

/** The likeliest first: the latest speaker, the due player, whose turn has not been entered yet, then earlier speakers. */
export function possibleTellers({ setup, ring, lines, due }: Context): PlayerId[] {
  if (setup.mode === 'free') return ring;
  const speakers = lines.map(({ player }) => player).reverse();
  const tellers = [...speakers.slice(0, 1), ...(due === null ? [] : [due]), ...speakers];
  return unique(tellers).filter((id) => ring.includes(id));
}

/** The number of the line in which this player would have told a death: their latest, or the turn that is due. */
export function fatalLine({ lines, due }: Context, teller: PlayerId): number {
  const latest = lines.map(({ player }) => player).lastIndexOf(teller) + 1;
  return teller === due && lines.at(-1)?.player !== teller ? lines.length + 1 : latest;
}

/** Lines entered since the death were already the last round's, so nobody who has had a turn since has another. */
export function beginLastRound(context: Context, teller: PlayerId): Context {
  const fatal = fatalLine(context, teller);
  const told = fatal > context.lines.length ? takeTurn(context, teller) : context;
  const since = told.lines.slice(fatal).map((line) => ({ ...line, isInLastRound: true }));
  const waiting = roundFrom(told.ring, teller).filter((id) => since.every((one) => one.opener || one.player !== id));
  const lines = [...told.lines.slice(0, fatal), ...since];
  return { ...told, lines, waiting, due: waiting[0] ?? null, protectedTurns: 0 };
}
