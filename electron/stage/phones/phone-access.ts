import { keysFormat, type PhoneAccess } from '../../../shared/documents/keys';
import { ONLY } from '../../../shared/documents/library';
import type { Seat } from '../../../shared/engine/activity';
import type { Member } from '../../../shared/people/roster';
import type { Invite, PhonesStatus, Status, Viewer } from '../../../shared/protocol/views';
import { remembering } from '../../../shared/util/remember';
import type { Instant } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import type { Library } from '../../storage/library';
import type { Client, Clients } from '../clients';
import { digestOf, isSameSecret, keysIn, newCode } from '../keys';
import { seatNames } from '../views/views';

export const EVERY_ADAPTER = '0.0.0.0';
const CODE_ROLES = { join: 'visitor', screen: 'screen', performers: 'wings', remote: 'remote' } as const;

export const accessIn = (library: Library): PhoneAccess | null => library.get(keysFormat, ONLY)?.door ?? null;

export function saveAccess(library: Library, access: PhoneAccess | null): void {
  library.save(keysFormat, ONLY, { ...keysIn(library), door: access });
}

/** Each kind of code has its own length, so that none can be mistaken for another. */
export const newCodes = (): PhoneAccess['codes'] => ({
  join: newCode(5),
  screen: newCode(6),
  performers: newCode(7),
  remote: newCode(8),
});

export function newAccess(address: string, port: number, openedAt: Instant): PhoneAccess {
  return { openedAt, address, port, takesNewcomers: true, codes: newCodes(), seats: [] };
}

export function kindOfCode({ codes }: PhoneAccess, code: string): keyof typeof codes | undefined {
  const typed = code.toUpperCase().replace(/[\s-]/g, '');
  return (['join', 'screen', 'performers', 'remote'] as const).find(
    (kind) => codes[kind] && isSameSecret(typed, codes[kind]),
  );
}

const seatsByToken = remembering(
  (seats: PhoneAccess['seats']) => new Map(seats.map(({ seat, token }) => [digestOf(token), seat])),
);

/** A phone offers its seat token and the code in its address. The join code never displaces a seat. */
export function viewerWith(access: PhoneAccess, token: string, code: string): Viewer | null {
  const kind = kindOfCode(access, code);
  const seat = seatsByToken(access.seats).get(digestOf(token));
  if (seat && (!kind || kind === 'join')) return { role: 'player', seat };
  return kind ? { role: CODE_ROLES[kind] } : null;
}

export const phonesIn = (clients: Clients, seat: Seat): Client[] =>
  clients.all.filter(({ viewer }) => viewer.role === 'player' && viewer.seat === seat);

export function phonesStatus(
  access: PhoneAccess,
  addresses: Status['addresses'],
  roster: Member[],
  clients: Clients,
): PhonesStatus {
  const { port, codes, takesNewcomers } = access;
  const address = (access.address === EVERY_ADAPTER && addresses[0]?.address) || access.address;
  const invite = (path: string, code: string): Invite => ({
    // A browser never sends what follows the #.
    url: `http://${address}:${port}${path}#code=${code}`,
    code,
  });
  const names = seatNames(roster);
  const connected = new Set(clients.all.map(({ viewer }) => viewer.role === 'player' && viewer.seat));
  return {
    address,
    takesNewcomers,
    join: invite('/', codes.join),
    remote: invite('/', codes.remote),
    screen: invite('/screen', codes.screen),
    performers: invite('/performers', codes.performers ?? ''),
    seats: access.seats.map(({ seat }) => ({
      seat,
      name: names.get(seat) ?? t('Someone who is not playing'),
      isConnected: connected.has(seat),
    })),
    remotes: clients.inRole('remote').length,
    screens: clients.inRole('screen').length,
  };
}
