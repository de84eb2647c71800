import * as z from 'zod';
import type { Variant } from '../../../engine/move';
import { type Ruling, refuse } from '../../../engine/ruling';
import { changeRoster, idSchema, isHere, nameIn, type PlayerId, playerOptions } from '../../../people/roster';
import { rosterMoves } from '../../../people/roster-moves';
import { presentIds } from '../../../stagecraft/company';
import { askOne, askSome } from '../../../stagecraft/questions';
import { MOST_PEOPLE } from '../../../util/limits';
import { unique } from '../../../util/lists';
import { msg, t } from '../../../words/words';
import { mentionOf, needsCast, playersNeeded, roleIn, roleName } from '../beats';
import { type Context, move, type State, type Structures, scenesOf, withCurrent, withScene } from '../context';
import { canStand, type Dealer, dealt } from '../dealing';
import { sceneTitle } from '../views/scene';
import { latestPlayed } from './playing';

const playerList = z.array(idSchema).max(MOST_PEOPLE);

/** Before the scene has started: new players, and so a new deal. */
export function recast(context: Context, players: PlayerId[], dealer: Dealer, keptBy?: PlayerId[]): Partial<Context> {
  return context.current ? { current: dealt(context, context.current, players, dealer, keptBy), calledUp: [] } : {};
}

const allHere = ({ context }: State, players: PlayerId[]): Ruling | null =>
  players.every((id) => isHere(context.roster, id)) ? null : refuse(() => t('Only those who are here can play.'));

/** Whether an arrival or a departure changes a cast that is taking its places. */
export function upsetsCast({ current }: Context, leaver: PlayerId | null): boolean {
  if (!current || current.startedAt !== null) return false;
  return leaver === null ? current.beat.who.kind === 'everyone' : current.players.includes(leaver);
}

/** For the latest scene that has ended, if nobody was cast in it. */
function ownTick(context: Context, who: PlayerId): Variant<{ scene: number; who: PlayerId; isOn: boolean }>[] {
  const scene = context.past.length - (context.current?.endedAt == null ? 1 : 0);
  const played = scenesOf(context)[scene];
  if (!played || needsCast(played.beat) || !['volunteers', 'same'].includes(played.beat.who.kind)) return [];
  const isOn = played.players.includes(who);
  const label = isOn ? t('I was not in that') : t('I was in that');
  return [{ id: `${scene}.${!isOn}`, label, detail: sceneTitle(played), with: { scene, who, isOn: !isOn } }];
}

export const casting = {
  ...rosterMoves<Structures>((before, event) => {
    const leaver = event.type === 'leave' ? event.player : null;
    const context = { ...before, roster: changeRoster(before.roster, event) };
    const { current, wings } = context;
    if (!current) return context;
    const stay = current.players.filter((id) => id !== leaver);
    if (!upsetsCast(context, leaver)) {
      // Someone who goes home from the wings never played.
      const players = leaver && wings.includes(leaver) ? stay : current.players;
      return { ...context, ...withCurrent(context, { players }), wings: wings.filter((id) => id !== leaver) };
    }
    if (current.keptBy.length > 0 && canStand(context, current))
      return { ...context, ...recast(context, leaver ? stay : presentIds(context), event, current.keptBy) };
    const size = current.beat.who.kind === 'some' ? current.players.length : playersNeeded(current.beat);
    const players = leaver === null ? presentIds(context) : event.choose.cast(context, current, stay, size, size);
    return { ...context, ...recast(context, players, event) };
  }),

  cast: move({
    fields: { players: playerList },
    label: msg('Change who plays'),
    key: 'C',
    ruling(state, { players }) {
      const beat = state.context.current?.beat;
      const needed = beat && needsCast(beat) ? playersNeeded({ ...beat, who: { kind: 'everyone' } }) : 0;
      return unique(players).length < needed
        ? refuse(() => t('This beat needs {count, plural, one {# player} other {# players}}.', { count: needed }))
        : allHere(state, players);
    },
    effect: (context, event) => recast(context, unique(event.players), event),
    offers: ({ context: { current, roster } }) => [
      {
        label: t('Change who plays'),
        with: { players: current?.players ?? [] },
        asks: [askSome('players', t('Who plays?'), playerOptions(roster), 0, MOST_PEOPLE)],
      },
    ],
  }),

  giveRole: move({
    fields: { part: z.int().min(0), to: idSchema },
    label: ({ context }, { to }) => t('Recast with {player}', { player: nameIn(context.roster, to) }),
    ruling(state, { part, to }) {
      const { current } = state.context;
      const held = current?.parts[part];
      if (!current || !held || roleIn(current.beat, held.role)?.isSecret)
        return refuse(() => t('Only an open role can be given by hand.'));
      return held.player === to ? refuse(() => t('They have that role already.')) : allHere(state, [to]);
    },
    // The two change places, whether the other was in the scene or not.
    effect(context, event) {
      const { part, to } = event;
      const { current } = context;
      const from = current?.parts[part]?.player;
      if (!current || !from) return {};
      const swapped = (id: PlayerId): PlayerId => (id === from ? to : id === to ? from : id);
      const parts = current.parts.map((one) => ({ ...one, player: swapped(one.player) }));
      return recast({ ...context, ...withCurrent(context, { parts }) }, current.players.map(swapped), event);
    },
    offers: ({ context: { current, roster } }) =>
      (current?.parts ?? []).flatMap(({ role: id, player }, part): Variant<{ part: number; to: string }>[] => {
        const role = current && roleIn(current.beat, id);
        if (!role || role.isSecret) return [];
        const prompt = t('Who takes {player}’s place?', { player: nameIn(roster, player) });
        const label =
          role.count > 1 || role.isRest
            ? t('Another {role} for {player}|someone else takes the role from this player', {
                role: roleName(role),
                player: nameIn(roster, player),
              })
            : t('Another {role}|someone else takes the role', { role: roleName(role) });
        return [
          {
            id: `${part}`,
            label,
            ...(part > 1 && { isRare: true }),
            with: { part },
            asks: [askOne('to', prompt, playerOptions(roster))],
          },
        ];
      }),
  }),

  /** Records who stepped up, during the scene or after it. Two people may be tapping names at once. */
  tick: move({
    fields: { scene: z.int().min(0), who: idSchema, isOn: z.boolean() },
    label: ({ context }, { who, isOn }) => {
      const player = nameIn(context.roster, who);
      return isOn ? t('{player} played', { player }) : t('{player} did not play', { player });
    },
    phone: (_, seat, { handsFree }, { who }) => handsFree !== undefined && who === seat,
    ruling({ context }, { scene, who }) {
      const played = scenesOf(context)[scene];
      if (!played || played.startedAt === null) return refuse(() => t('That scene has not been played.'));
      return context.roster.some(({ id }) => id === who) ? null : refuse(() => t('Only the players can have played.'));
    },
    effect: (context, { scene, who, isOn }) => ({
      ...withScene(context, scene, ({ players }) => ({
        players: isOn ? unique([...players, who]) : players.filter((id) => id !== who),
      })),
      wings: context.wings.filter((id) => id !== who || scene !== context.past.length),
    }),
    offers({ context }, _, seat) {
      if (seat !== undefined) return ownTick(context, seat);
      const scene = latestPlayed(context);
      const played = scenesOf(context)[scene];
      if (!played) return [];
      return playerOptions(context.roster).map(({ value, label }) => {
        const isOn = played.players.includes(value as PlayerId);
        const group = t('Who played {title}', { title: mentionOf(played.beat) });
        return {
          id: `${value}`,
          group,
          isOn,
          label: isOn ? `✓ ${label}` : label,
          with: { scene, who: value as PlayerId, isOn: !isOn },
        };
      });
    },
  }),
};
