import type { PhoneAccess } from '../../../shared/documents/keys';
import type { Seat } from '../../../shared/engine/activity';
import type { Answer } from '../../../shared/protocol/messages';
import { t } from '../../../shared/words/words';
import type { Client } from '../clients';
import { type Handlers, type Outcome, refusal } from '../handlers';
import { newToken } from '../keys';
import type { Parts, Pressing } from '../parts';
import { admit } from '../run/arrivals';
import { hasTroupe, personNamed } from '../setup/company';
import { seatNames } from '../views/views';
import { accessIn, newCodes, phonesIn, saveAccess } from './phone-access';

type StageParts = Parts<Pressing | 'isInPlay' | 'library' | 'navigation' | 'records'>;

const PHONES_OFF = refusal(() => t('Phones are off.'));
const SEAT_TAKEN = refusal(() => t('Another phone has that seat. The operator can free it.'));

/** Taking, leaving and freeing seats. `hangUp` ends a link, which must then show its credentials again. */
export function seatHandlers(stage: StageParts, hangUp: (client: Client) => void): Handlers<'seat'> {
  const { library, navigation, clients } = stage;
  const isTaken = (seat: Seat): boolean => accessIn(library)?.seats.some((one) => one.seat === seat) ?? false;

  function change(changes: (access: PhoneAccess) => Partial<PhoneAccess>, shutOut: Client[] = []): Outcome {
    const access = accessIn(library);
    if (!access) return PHONES_OFF;
    saveAccess(library, { ...access, ...changes(access) });
    shutOut.forEach(hangUp);
  }

  /** In play a seat can hold a secret, so the operator hears of each that changes hands. */
  function tellOfSeat(seat: Seat, change: 'joined' | 'left'): void {
    const name = seatNames(navigation.roster).get(seat);
    if (!name || !stage.isInPlay) return;
    clients.notifyOperators(() =>
      change === 'joined'
        ? t('A phone has just joined as “{player}”.', { player: name })
        : t('The phone that joined as “{player}” has left.', { player: name }),
    );
  }

  function seatNewcomer(client: Client, find: () => Answer & { result?: { id: Seat } }): Outcome {
    const access = accessIn(library);
    if (!access) return PHONES_OFF;
    if (!access.takesNewcomers) return refusal(() => t('The door is closed. Ask the operator to open it.'));
    const keepsStandIns = access.keepsStandIns || !hasTroupe(library);
    const { ruling, result } = find();
    if (!result) return { ruling };
    const token = newToken();
    const { live } = stage;
    const since = live && { since: { run: live.run.header.id, at: live.now, leftAt: live.seatLeftAt } };
    change(({ seats }) => ({ keepsStandIns, seats: [...seats, { seat: result.id, token, ...since }] }));
    tellOfSeat(result.id, 'joined');
    client.viewer = { role: 'player', seat: result.id };
    return { result: token };
  }

  const free = (seat: Seat): Outcome =>
    change(({ seats }) => ({ seats: seats.filter((one) => one.seat !== seat) }), phonesIn(clients, seat));

  return {
    takeSeat: ({ seat }, client) =>
      seatNewcomer(client, () => {
        if (isTaken(seat)) return SEAT_TAKEN;
        const isHere = seatNames(navigation.roster).has(seat);
        return isHere ? { result: { id: seat } } : refusal(() => t('That player is not here any more.'));
      }),
    // Someone who has left for a while still has their seat.
    joinAs: ({ name }, client) =>
      seatNewcomer(client, () =>
        isTaken(personNamed(library, name, navigation.roster).id) ? SEAT_TAKEN : admit(stage, name, client),
      ),
    leaveSeat(_, { viewer }) {
      if (viewer.role !== 'player') return refusal(() => t('Only a phone has a seat to leave.'));
      tellOfSeat(viewer.seat, 'left');
      if (stage.live) stage.live.seatLeftAt = stage.live.now;
      return free(viewer.seat);
    },
    freeSeat: ({ seat }) => free(seat),
    takeNewcomers: ({ isOn }) => change(() => ({ takesNewcomers: isOn })),
    renewRemote: () =>
      change(({ codes }) => ({ codes: { ...codes, remote: newCodes().remote } }), clients.inRole('remote')),
  };
}
