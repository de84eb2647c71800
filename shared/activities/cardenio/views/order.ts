import type { Moment } from '../../../engine/activity';
import type { OrderItem } from '../../../engine/order';
import { listOf } from '../../../util/text';
import { t } from '../../../words/words';
import { type Context, characterName, lastScene, type State, sceneTitle } from '../context';
import { cardInFull, heldBy } from '../record';
import { scenesBeforeVote } from '../scenes-left';
import { comingScene, inWings } from './billing';

/** The running order is sent with every press, so it must not grow without end. */
const MOST_SCENES_LISTED = 20;

function begun(context: Context): OrderItem[] {
  const unlisted = Math.max(0, context.scenes.length - MOST_SCENES_LISTED);
  return context.scenes.slice(unlisted).map(({ isFinal, card, startedAt, endedAt, holders, deaths }, index) => {
    const held = heldBy(holders.map(({ character }) => characterName(context, character)));
    const holds = t('{holder} holds|the Sheepskin', {
      holder: characterName(context, holders.at(-1)?.character ?? ''),
    });
    const details = [
      !isFinal && (card.kind || (card.isTyped && t('Our own|a card that the troupe wrote'))),
      endedAt === null ? holds : held,
      deaths.length > 0 && t('{count, plural, one {# death} other {# deaths}}', { count: deaths.length }),
    ];
    return {
      title: sceneTitle(unlisted + index + 1, isFinal),
      status: endedAt === null ? 'now' : 'done',
      detail: details.filter(Boolean).join(' · '),
      length: endedAt === null ? null : endedAt - startedAt,
      timer: endedAt === null ? { start: startedAt, length: null } : null,
    };
  });
}

function toCome(state: State, moment: Moment): OrderItem[] {
  const { context } = state;
  if (lastScene(context)?.isFinal) {
    const waiting = state.matches('finalScene') ? inWings(state) : [];
    if (waiting.length === 0) return [];
    const about = listOf(waiting.map(({ player }) => player));
    const preview = listOf(waiting.map(({ character, player }) => `${character} (${player})`));
    return [{ title: t('Still to enter'), status: 'ahead', about, preview, isStep: true }];
  }
  const planned = scenesBeforeVote(state, moment);
  const coming = comingScene(state, moment);
  const holder = coming?.roles.find(({ isHolder }) => isHolder)?.player ?? t('Nobody');
  const cast =
    coming && `${listOf(coming.roles.map(({ player }) => player))} · ${t('{holder} holds|the Sheepskin', { holder })}`;
  const card = planned > 0 ? cardInFull(context, context.nextCard) : undefined;
  return Array.from({ length: planned + 1 }, (_, index) => ({
    title: sceneTitle(context.scenes.length + index + 1, index === planned),
    status: 'ahead',
    ...(index === 0 && {
      about: card,
      preview: [card, cast].filter(Boolean).join(' · ') || t('If more than half agree'),
    }),
  }));
}

export function order(state: State, moment: Moment): OrderItem[] {
  const isEpilogue = state.matches('epilogue');
  const [epilogue, curtain] = state.hasTag('ended')
    ? (['done', 'done'] as const)
    : ([isEpilogue ? 'now' : 'ahead', 'ahead'] as const);
  return [
    ...begun(state.context),
    ...toCome(state, moment),
    { title: t('Epilogue'), status: epilogue, preview: t('Each player remembers one line') },
    { title: t('Curtain call'), status: curtain, preview: t('Who played whom'), isStep: true },
  ];
}
