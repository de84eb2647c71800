import type { RunRecord } from '../documents/record';
import { type Game, recordPartOf } from '../engine/game';
import type { Handout } from '../engine/keepsake';
import type { PlayerId } from '../people/roster';
import type { CommonPage, OwnPage } from '../protocol/pages';
import { listOf } from '../util/text';
import type { RunTime } from '../util/time';
import { t } from '../words/words';
import type { Games } from './host-and-guest';
import { isUnder } from './notebook';
import type { Run } from './run';
import { scenesOf } from './scenes';
import { withScore } from './score';

/** More partners than this are the whole company, and are not named. */
const MOST_PARTNERS = 4;

function handoutOf(game: Game, until: RunTime): Handout | null {
  const { activity, state } = game;
  if (activity.handout) return activity.handout(state);
  const { facts, participation } = recordPartOf(game, until);
  return { keepsake: activity.fromFacts.parse(facts).keepsake(participation) };
}

/** Null for a run that leaves nothing to take home, such as a timer. */
export function commonPage({ host, guest, closedGuests, score }: Games, record: RunRecord): CommonPage | null {
  const own = handoutOf(host, record.length);
  const guests = [...closedGuests, ...(guest ? [{ ...guest, closedAt: record.length }] : [])];
  const hasBegun = ({ activity, state }: Game): boolean => activity.scenes(state).length > 0;
  return (
    own && {
      ...own,
      keepsake: withScore(own.keepsake, record, score ? [score.activity] : []),
      day: record.sittings?.at(-1)?.from ?? record.startedAt,
      games: guests.flatMap((game) => (hasBegun(game) && handoutOf(game, game.closedAt)?.keepsake) || []),
    }
  );
}

/** A player's part of the page, with every written note that names them. */
export function ownPage({ games, notebook }: Pick<Run, 'games' | 'notebook'>, player: PlayerId, name: string): OwnPage {
  const scenes = scenesOf(games);
  const headings = notebook.headings(scenes);
  const rows = scenes.flatMap(({ title, cast }) => {
    const own = cast.find(({ id }) => id === player);
    if (!own) return [];
    const partners = cast.filter((one) => one !== own).map((one) => one.name);
    const isFew = partners.length > 0 && partners.length <= MOST_PARTNERS;
    return {
      text: own.part ? `${title} · ${own.part}` : title,
      ...(isFew && { aside: t('with {partners}', { partners: listOf(partners) }) }),
    };
  });
  return {
    name,
    played: { heading: t('What you played'), layout: 'list', rows },
    notes: notebook.kept
      .filter(({ text, players }) => text && players?.some(({ id }) => id === player))
      .map((note) => ({
        id: `${note.id}/${player}`,
        scene: (note.scene && headings.find((scene) => isUnder(scene, note))?.title) || '',
        text: note.text,
        isNextTime: note.isNextTime === true,
      })),
  };
}
