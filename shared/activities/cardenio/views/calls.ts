import type { Moment } from '../../../engine/activity';
import type { Call } from '../../../engine/call';
import { SCENE_END, sceneCalls } from '../../../stagecraft/calls';
import { sheepskinCalled } from '../../../stagecraft/sheepskin';
import { listOf } from '../../../util/text';
import { t } from '../../../words/words';
import { type Cardenio, type Context, isFinalNext, lastScene, nameOnStage, type State } from '../context';
import { enterCall } from '../scenes';
import { type AudienceView, type SceneSlide, slideOf } from './audience';

type Calls = Call<Cardenio['cue']>[];

const tidingCalls = ({ tidings }: { tidings: string[] }): Calls => tidings.map((text) => ({ text, isForHouse: true }));

function cardCalls(state: State, view: Extract<AudienceView, { slide: 'card' }>): Calls {
  const { lead, card, roles, startingLine, whereItIs } = view;
  const number = state.context.scenes.length + 1;
  const holder = roles.find(({ isHolder }) => isHolder);
  const players = listOf(roles.map(({ player }) => player));
  return [
    // A voice would spell out a Roman numeral.
    { text: isFinalNext(state) ? t('The Final Scene.') : t('Scene {number}.', { number }), isForHouse: true },
    { text: `${lead} ${card}`, isForHouse: true },
    { text: holder ? t('{players}; {holder} holds.|the Sheepskin', { players, holder: holder.player }) : players },
    {
      text: roles.map(({ player, character }) => t('{player} as {character}', { player, character })).join('; '),
      isInstruction: true,
    },
    { text: (number === 1 && whereItIs) || '', isInstruction: true },
    { text: startingLine > 1 ? t('Start on line {line}.', { line: startingLine }) : '' },
    { text: t('Places, please.') },
  ];
}

function spokenNews(context: Context, text: string): string {
  const news = context.announcement;
  if (news?.kind === 'entrance') return enterCall(news.roles.map(({ character }) => nameOnStage(context, character)));
  if (news?.kind === 'death') return t('Here falls {character}', { character: text });
  if (news?.kind === 'wedding') return t('The wedding of {couple}', { couple: text });
  return t('{sheet, select, usual {The Sheepskin} other {The {sheetName}}} passes to {character}', {
    character: text,
    ...sheepskinCalled(context.setup),
  });
}

function newsCalls({ context }: State, { announcement: news }: SceneSlide, { now }: Moment): Calls {
  if (!news || news.until <= now) return [];
  const key = news.until;
  // In the Final, a player may be sent on as someone whom they have not yet played.
  const count =
    context.announcement?.kind === 'entrance' && lastScene(context)?.isFinal && context.announcement.roles.length;
  return [
    { key, text: spokenNews(context, news.text), isForHouse: true },
    {
      key,
      text: count
        ? t('{count, plural, one {{players}, you are on.} other {{players}, you are on.}}', {
            count,
            players: news.detail,
          })
        : '',
    },
  ];
}

export function calls(state: State, moment: Moment): Calls {
  const view = slideOf(state, moment, true);
  switch (view.slide) {
    case 'company':
      return [
        { text: t('We present {title}', { title: view.title }), isForHouse: true },
        ...view.characters.map(({ player, name }) => ({
          text: t('{player} plays {character}.', { player: player ?? '', character: name }),
          isInstruction: true,
        })),
      ];
    case 'card':
      return [SCENE_END, ...tidingCalls(view), ...cardCalls(state, view)];
    case 'scene':
      return [
        ...sceneCalls(view.wrap),
        ...newsCalls(state, view, moment),
        { cue: 'fight', text: t('A fight!') },
        { cue: 'may-finish', text: t('The fight has had its minute.') },
      ];
    case 'interlude':
      return [SCENE_END, ...tidingCalls(view)];
    case 'vote':
      return [...tidingCalls(view), { text: t('A vote. Is it time for the Final Scene?') }];
    case 'writing':
      return [SCENE_END, { text: t('The epilogue. Each of you, write down one line that you remember.') }];
    case 'line':
      return [{ key: view.number, text: view.text, isInstruction: true }];
    case 'curtain':
      return [{ text: t('Curtain call. Take a bow.') }];
  }
}
