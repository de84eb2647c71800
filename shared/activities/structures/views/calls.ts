import type { Call } from '../../../engine/call';
import { SCENE_END, sceneCalls } from '../../../stagecraft/calls';
import { playerValues } from '../../../stagecraft/company';
import { listOf } from '../../../util/text';
import { t } from '../../../words/words';
import { hasPartner, needsPlaces } from '../beats';
import type { State, Structures } from '../context';
import { isDealOld } from '../dealing';
import { holdingView } from '../holding';
import type { PromptView } from '../secrets';
import { slideOf } from './audience';
import { returnInWords, type SceneView } from './scene';
import type { Count } from './vote';

type Calls = Call<Structures['cue']>[];

const promptAloud = ({ label, owner, text }: PromptView): string =>
  owner ? t('{prompt} for {owner}: {text}', { prompt: label, owner, text }) : `${label}: ${text}`;

function castAloud({ players, isEveryone }: SceneView): string {
  const on = players.filter(({ isWaiting }) => !isWaiting);
  const parts = on.flatMap(({ name, role }) => (role ? t('{player} as {role}', { player: name, role }) : []));
  const rest = on.flatMap(({ name, role }) => (role ? [] : name));
  const isWholeCompany = isEveryone && on.length === players.length && parts.length === 0;
  return isWholeCompany ? t('Everyone') : [...parts, listOf(rest)].join('\n');
}

/** What the scene is, and who is in it. */
function introduction(scene: SceneView, isFirstRound: boolean, namesCast = true): Calls {
  const { title, round, words, returnsTo, sheepskin } = scene;

  return [
    { text: `${title} ${round}`, isForHouse: true },
    { text: returnInWords(returnsTo && { ...returnsTo, names: [] }) },
    { text: namesCast ? castAloud(scene) : '' },
    {
      text:
        sheepskin && scene.players.length > 1 ? t('{holder} holds.|the Sheepskin', { holder: sheepskin.holder }) : '',
    },
    { text: isFirstRound ? words : '', isInstruction: true },
  ];
}

const promptCalls = ({ prompts }: SceneView): Calls =>
  prompts.map((prompt) =>
    prompt.text
      ? { text: promptAloud(prompt), isForHouse: true }
      : { text: t('Call out: {prompt}', { prompt: prompt.label }) },
  );

function countAloud({ answers }: Count): string {
  const most = answers[0]?.votes ?? 0;
  const leaders = answers.filter(({ votes }) => votes === most).map(({ label }) => label);
  if (most === 0) return t('Nobody voted.');
  return leaders.length > 1
    ? t('A tie: {winners}.', { winners: listOf(leaders) })
    : t('{winner}, with {count, plural, one {# vote} other {# votes}}.', { winner: listOf(leaders), count: most });
}

function callsOn(state: State): Calls {
  const { current, past } = state.context;
  const view = slideOf(state);
  const isFirstRound = current?.round === 1;
  switch (view.slide) {
    case 'title':
      return [
        { text: view.name, isForHouse: true },
        { text: view.about, isInstruction: true },
      ];
    case 'places':
      return [
        SCENE_END,
        ...introduction(view.scene, isFirstRound),
        ...promptCalls(view.scene),
        { text: t('Places, please.') },
      ];
    case 'guesserOut':
      return [
        {
          text: t(
            '{count, plural, one {{players}, please leave the room.} other {{players}, please leave the room.}}',
            playerValues(view.guessers),
          ),
        },
      ];
    // The guessers may be just outside the door.
    case 'showingRoom':
      return [{ text: t('Read the screen, and say nothing.') }];
    case 'guesserBack':
      return [
        {
          text: t(
            '{count, plural, one {{players}, please come back.} other {{players}, please come back.}}',
            playerValues(view.guessers),
          ),
        },
      ];
    case 'handingOut':
      return [{ text: t('{player}, come and see your card.', { player: view.called }) }];
    case 'scene': {
      const hadPlaces = current !== null && needsPlaces(current.beat, isDealOld(current));
      const playsOn = current?.parts.length === 0 && String(current.players) === String(past.at(-1)?.players);
      const { entrance, scene, wrap } = view;
      return [
        // A scene with no Places is under way already, and its introduction is its only start.
        ...(hadPlaces
          ? []
          : introduction(scene, isFirstRound, !playsOn).map((call) => ({ ...call, cue: 'scene-start' as const }))),
        ...promptCalls(scene),
        ...sceneCalls(wrap).filter(({ cue }) => hadPlaces || cue !== 'scene-start'),
        {
          cue: 'entrance',
          text: entrance
            ? t('{count, plural, one {Enter {players}.} other {Enter {players}.}}', playerValues(entrance.names))
            : '',
          isForHouse: true,
        },
        {
          cue: 'exit',
          text: entrance
            ? t('{count, plural, one {Exit {players}.} other {Exit {players}.}}', playerValues(entrance.names))
            : '',
          isForHouse: true,
        },
        // The players may have their backs to the screen just when they need it.
        ...(wrap || view.isFinishIt
          ? scene.endsOn.map((prompt) => ({ text: t('End on this: {text}', { text: prompt.text }) }))
          : []),
      ];
    }
    case 'voting':
      return [SCENE_END, { text: `${t('A vote.')}\n${view.question}`, isForHouse: true }];
    case 'count':
      return [{ text: view.count ? countAloud(view.count) : '', isForHouse: true }];
    case 'reveal':
      return view.revelations
        .flatMap(({ roles, prompts }) => [
          ...roles.map(({ role, player }) => `${role}: ${player}`),
          ...prompts.map(promptAloud),
        ])
        .map((text) => ({ text, isForHouse: true }));
    case 'end':
      return [{ text: t('That is the end of {game}.', { game: view.name }) }];
  }
}

export const calls = (state: State): Calls =>
  callsOn(state).map((call) => ({ ...call, key: state.context.past.length }));

/** What the app says as a partner. A game that has one gets the voice ready from its start. */
export function partnersLines({ context }: State): Call[] | undefined {
  if (!hasPartner(context.structure)) return undefined;
  const holding = context.current && holdingView(context, context.current);
  return holding?.cue ? [{ text: holding.cue, key: `${context.past.length} ${holding.line}`, isForHouse: true }] : [];
}
