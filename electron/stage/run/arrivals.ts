import { type Troupe, troupeFormat } from '../../../shared/documents/troupe';
import type { Command } from '../../../shared/engine/activity';
import type { Press } from '../../../shared/evening/history';
import { isRosterCommand } from '../../../shared/evening/host-and-guest';
import type { Run } from '../../../shared/evening/run';
import { asPlayer } from '../../../shared/people/companions';
import { type Player, reviewRosterChange } from '../../../shared/people/roster';
import type { Answer } from '../../../shared/protocol/messages';
import { MOST_PEOPLE } from '../../../shared/util/limits';
import { patchById } from '../../../shared/util/lists';
import type { Instant } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import type { Library } from '../../storage/library';
import type { Client } from '../clients';
import { refusal } from '../handlers';
import type { Parts, Pressing } from '../parts';
import { settingsIn } from '../settings';
import { currentTroupe, personNamed } from '../setup/company';
import { press } from './presses';

type StageParts = Parts<Pressing | 'library' | 'navigation' | 'records'>;

/** How far back to look for a later run that someone has played in. */
const LATEST_RUNS = 60;

type OwnTroupe = { id: string; troupe: Troupe };

/** The run's own troupe, whichever is chosen now. One latecomer among stand-ins does not make a troupe. */
function troupeOf(library: Library, { header: { troupe: id } }: Run): OwnTroupe | null {
  const troupe = id === null ? undefined : library.get(troupeFormat, id);
  return id !== null && troupe?.people.length ? { id, troupe } : null;
}

/** What an arrival would change in the troupe. */
function changeIn({ people }: Troupe, { id }: Player): Press['inTroupe'] {
  const known = people.find((one) => one.id === id);
  if (known) return known.isHere ? undefined : 'ticked';
  return people.length < MOST_PEOPLE ? 'added' : undefined;
}

/** Ticks someone in, adding them to the troupe if they are new to it. */
function welcome(library: Library, { id, troupe }: OwnTroupe, person: Player): void {
  const change = changeIn(troupe, person);
  if (!change) return;
  const people =
    change === 'ticked'
      ? patchById(troupe.people, person.id, { isHere: true })
      : [...troupe.people, { id: person.id, name: person.name, isHere: true }];
  library.save(troupeFormat, id, { ...troupe, people });
}

/** Adds someone to the run, or before one to tonight's players. The result is the player. */
export function admit(stage: StageParts, name: string, sender: Client): Answer & { result?: Player } {
  const { live, library } = stage;
  const { roster } = stage.navigation;
  const own = live ? troupeOf(library, live.run) : { id: settingsIn(library).troupe, troupe: currentTroupe(library) };
  const people = own?.troupe.people ?? [];
  const named = personNamed(library, name, [...roster, ...people]);
  // One who began the run as a player may come back to it.
  const isPlaying = roster.some(({ id }) => id === named.id);
  if (!isPlaying && people.some(({ id, companionOf }) => id === named.id && companionOf))
    return refusal(() =>
      t('{name} comes as a companion, and is not a player. If this is someone else, add an initial.', { name }),
    );
  const person = asPlayer(named, people);
  const command = { type: 'arrive', person } as const;
  const inTroupe = own ? changeIn(own.troupe, person) : undefined;
  const ruling = live
    ? press(stage, { activity: live.run.header.activity, command, inTroupe }, sender).ruling
    : reviewRosterChange(roster, command);
  if (ruling && ruling.kind !== 'advice') return { ruling };
  // A phone that joins is told only of its seat.
  if (ruling && sender.viewer.role === 'visitor') stage.clients.notifyOperators(() => ruling.reason);
  if (own) welcome(library, own, person);
  return { result: person, ...(ruling && { ruling }) };
}

const hasPlayedSince = ({ records }: StageParts, { id }: Player, wall: Instant): boolean =>
  records
    .newest(LATEST_RUNS)
    .some(({ startedAt, participation }) => startedAt > wall && participation.players.some((one) => one.id === id));

/** If this Undo or Redo is of an arrival, the troupe follows it. Someone who has played in a later run stays. */
export function rewindArrival(stage: StageParts, run: Run, type: 'undo' | 'redo'): void {
  const { library } = stage;
  const made = run.pressTo(type);
  const own = troupeOf(library, run);
  if (!made?.inTroupe || !own) return;
  const command: Command = made.command;
  if (!isRosterCommand(command) || command.type !== 'arrive') return;
  const { person } = command;
  if (type === 'redo') welcome(library, own, person);
  else if (!hasPlayedSince(stage, person, made.wall)) {
    const { id, troupe } = own;
    const people =
      made.inTroupe === 'added'
        ? troupe.people.filter((one) => one.id !== person.id)
        : patchById(troupe.people, person.id, { isHere: false });
    library.save(troupeFormat, id, { ...troupe, people });
  }
}
