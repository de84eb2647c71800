import type { PhoneAccess } from '../../../shared/documents/keys';
import type { Moment } from '../../../shared/engine/activity';
import type { Clients } from '../clients';

type Seating = Pick<Moment, 'phones' | 'lostPhones' | 'seatedAt' | 'swappedAt'>;

/** What activities are told of the seats. */
export function seatingOf(seats: PhoneAccess['seats'], clients: Clients, run: string | undefined): Seating {
  const connected = new Set(clients.all.map(({ viewer }) => viewer.role === 'player' && viewer.seat));
  const taken = seats.map(({ seat }) => seat);
  const times = (name: 'at' | 'leftAt'): Seating['seatedAt'] & object =>
    Object.fromEntries(seats.flatMap(({ seat, since }) => (since && since.run === run ? [[seat, since[name]]] : [])));
  return {
    phones: taken.filter((seat) => connected.has(seat)),
    lostPhones: taken.filter((seat) => !connected.has(seat)),
    seatedAt: times('at'),
    swappedAt: times('leftAt'),
  };
}
