import type { Moment } from '../../../engine/activity';
import type { Call } from '../../../engine/call';
import { SCENE_END, sceneCalls } from '../../../stagecraft/calls';
import { listOf } from '../../../util/text';
import { type Cardenio, isFinalNext, lastScene, type State } from '../context';
import { type AudienceView, passesTo, type SceneSlide, slideOf } from './audience';

type Calls = Call<Cardenio['cue']>[];

const tidingCalls = ({ tidings }: { tidings: string[] }): Calls => tidings.map((text) => ({ text, isForHouse: true }));

function cardCalls(state: State, view: Extract<AudienceView, { slide: 'card' }>): Calls {
  const { lead, card, roles, startingLine, whereItIs } = view;
  const number = state.context.scenes.length + 1;
  const holder = roles.find(({ isHolder }) => isHolder);
  const players = listOf(roles.map(({ player }) => player));
  return [
    // A voice would spell out a Roman numeral.
    { text: isFinalNext(state) ? 'The Final Scene.' : `Scene ${number}.`, isForHouse: true },
    { text: `${lead} ${card}`, isForHouse: true },
    { text: holder ? `${players}; ${holder.player} holds.` : players },
    { text: roles.map(({ player, character }) => `${player} as ${character}`).join('; '), isInstruction: true },
    { text: (number === 1 && whereItIs) || '', isInstruction: true },
    { text: startingLine > 1 ? `Start on line ${startingLine}.` : '' },
    { text: 'Places, please.' },
  ];
}

function newsCalls({ context }: State, { announcement: news }: SceneSlide, { now }: Moment): Calls {
  if (!news || news.until <= now) return [];
  const kind = context.announcement?.kind;
  const key = news.until;
  // In the Final, a player may be sent on as someone whom they have not yet played.
  const isSentOn = kind === 'entrance' && lastScene(context)?.isFinal;
  return [
    { key, text: `${kind === 'handOn' ? passesTo(context) : news.lead} ${news.text}`, isForHouse: true },
    { key, text: isSentOn ? `${news.detail}, you are on.` : '' },
  ];
}

export function calls(state: State, moment: Moment): Calls {
  const view = slideOf(state, moment, true);
  switch (view.slide) {
    case 'company':
      return [
        { text: `We present ${view.title}`, isForHouse: true },
        ...view.characters.map(({ player, name }) => ({ text: `${player} plays ${name}.`, isInstruction: true })),
      ];
    case 'card':
      return [SCENE_END, ...tidingCalls(view), ...cardCalls(state, view)];
    case 'scene':
      return [
        ...sceneCalls(view.wrap),
        ...newsCalls(state, view, moment),
        { cue: 'fight', text: 'A fight!' },
        { cue: 'may-finish', text: 'The fight has had its minute.' },
      ];
    case 'interlude':
      return [SCENE_END, ...tidingCalls(view)];
    case 'vote':
      return [...tidingCalls(view), { text: 'A vote. Is it time for the Final Scene?' }];
    case 'writing':
      return [SCENE_END, { text: 'The epilogue. Each of you, write down one line that you remember.' }];
    case 'line':
      return [{ key: view.number, text: view.text, isInstruction: true }];
    case 'curtain':
      return [{ text: 'Curtain call. Take a bow.' }];
  }
}
