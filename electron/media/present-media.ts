import type { Viewer } from '../../shared/protocol/views';
import { type Media, mediaIn } from '../../shared/show/media';
import type { Parts, Showing } from '../stage/parts';
import { currentTroupe } from '../stage/setup/company';
import { type LibrarySources, wholeSetupOf } from '../stage/setup/setups';
import type { Snapshot } from '../stage/views/snapshot';
import { viewFor } from '../stage/views/views';

/** A plan comes with the set-up of every game, and plays only those that it names. */
function withItsGames(setup: unknown, games: [id: string, game: unknown][]): unknown[] {
  const text = games.length > 0 ? JSON.stringify(setup) : '';
  return [setup, games.filter(([id]) => text.includes(`"${id}"`))];
}

function materialOf(sources: LibrarySources, place: Snapshot['place']): unknown {
  if (place.at === 'home') return null;
  if (place.at === 'setup') {
    const wholeOf = (id: string): unknown =>
      sources.activities.flatMap((activity) => (activity.id === id ? [wholeSetupOf(sources, activity)] : []));
    return withItsGames(
      wholeOf(place.activity.id),
      place.guests.map(({ id }) => [id, wholeOf(id)]),
    );
  }
  const { header, games } = place.run;
  return [
    withItsGames(header.setup, Object.entries(header.guests)),
    games.host.state.context,
    games.guest?.state.context,
  ];
}

/** Every picture and sound that the run, or the set-up on screen, may call for. */
export function presentMedia(sources: LibrarySources, { place, settings }: Snapshot): Media[] {
  return mediaIn([materialOf(sources, place), currentTroupe(sources.library), settings]);
}

const SCREENS: Viewer['role'][] = ['audience', 'screen', 'performers', 'wings'];

/** The operator may have anything, a screen what belongs to the present show, and a phone nothing. */
export function mayHave(stage: Parts<Showing>, viewer: Viewer, hash: string): boolean {
  if (viewer.role === 'operator') return true;
  if (!SCREENS.includes(viewer.role)) return false;
  const { snapshot, moment } = stage;
  const isAmong = (media: Media[]): boolean => media.some((one) => one.hash === hash);
  return isAmong(presentMedia(stage, snapshot)) || isAmong(mediaIn(viewFor(snapshot, { viewer, peek: null }, moment)));
}
