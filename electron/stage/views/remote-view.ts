import { studentsAmong } from '../../../shared/people/companions';
import type { ControlView, RemoteView } from '../../../shared/protocol/views';
import { activityLabel } from './activity-label';
import { recipientsIn } from './messages';
import type { Snapshot } from './snapshot';

/** In a run, its roster and then the rest of the troupe, who may yet arrive. Before one, the troupe. */
export function peopleIn({ place, roster, troupe }: Snapshot): RemoteView['people'] {
  const members = place.at === 'run' ? roster.map(({ id, name, present }) => ({ id, name, isHere: present })) : [];
  const others = studentsAmong(troupe).filter(
    ({ id, name }) => name.trim() !== '' && members.every((member) => member.id !== id),
  );
  return [...members, ...others.map(({ id, name, isHere }) => ({ id, name, isHere: isHere && place.at !== 'run' }))];
}

/** Tells the game on stage from every other, so that a phone's drafts do not outlast it. */
export const gameIn = ({ place }: Snapshot): string | null =>
  place.at === 'run' ? `${place.run.header.id} ${place.run.games.pastGuests.length}` : null;

function placeIn({ place, presets, todaysWeeks, nextTime, pageFor }: Snapshot): RemoteView['place'] {
  switch (place.at) {
    case 'home':
      return { at: 'home', activities: place.activities, unfinished: place.unfinished, today: todaysWeeks() };
    case 'setup':
      return { at: 'setup', activity: place.activity, problem: place.problem, presets: presets(), nextTime };
    case 'run':
      return {
        at: 'run',
        activity: activityLabel(place.run.games.host.activity, place.run.header.setup),
        hasEnded: place.run.hasEnded,
        hasPages: pageFor !== undefined,
      };
  }
}

/** What the remote is told beyond show control. A set-up can hold secrets, so only its presets' names are sent. */
export function remoteParts(snapshot: Snapshot): Omit<RemoteView, keyof ControlView> {
  const people = peopleIn(snapshot);
  const standIns = snapshot.roster.filter(({ id, name }) => name !== '' && people.every((one) => one.id !== id));
  return {
    place: placeIn(snapshot),
    game: gameIn(snapshot),
    people,
    standIns: standIns.map(({ name }) => name),
    overlay: snapshot.overlay,
    sound: snapshot.sound,
    isRecordOn: snapshot.recorded?.console.isOn || undefined,
    watchable: snapshot.recorded?.watchable,
    handsFree: snapshot.handsFree,
    countdown: snapshot.countdown,
    recipients: recipientsIn(snapshot),
    roomsLanguage: snapshot.roomsLanguage,
  };
}
