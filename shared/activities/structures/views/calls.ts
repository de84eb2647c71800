import type { Call } from '../../../engine/call';
import { SCENE_END, sceneCalls } from '../../../stagecraft/calls';
import { countOf, listOf } from '../../../util/text';
import { hasPartner, needsPlaces } from '../beats';
import type { State, Structures } from '../context';
import { isDealOld } from '../dealing';
import { holdingView } from '../holding';
import type { PromptView } from '../secrets';
import { slideOf } from './audience';
import { recalled, type SceneView } from './scene';
import type { Count } from './vote';

type Calls = Call<Structures['cue']>[];

const promptAloud = ({ label, owner, text }: PromptView): string =>
  owner ? `${label} for ${owner}: ${text}` : `${label}: ${text}`;

function castAloud({ players, isEveryone }: SceneView): string {
  const on = players.filter(({ isWaiting }) => !isWaiting);
  const parts = on.flatMap(({ name, role }) => (role ? `${name} as ${role}` : []));
  const rest = on.flatMap(({ name, role }) => (role ? [] : name));
  const isWholeCompany = isEveryone && on.length === players.length && parts.length === 0;
  return isWholeCompany ? 'Everyone' : [...parts, listOf(rest)].join('\n');
}

/** What the scene is, and who is in it. */
function billing(scene: SceneView, namesCast = true): Calls {
  const { title, round, words, returnsTo, sheepskin } = scene;
  const isFirstRound = round === '' || Number.parseInt(round, 10) === 1;
  return [
    { text: `${title} ${round}`, isForHouse: true },
    { text: recalled(returnsTo && { ...returnsTo, names: [] }) },
    { text: namesCast ? castAloud(scene) : '' },
    { text: sheepskin && scene.players.length > 1 ? `${sheepskin.holder} holds.` : '' },
    { text: isFirstRound ? words : '', isInstruction: true },
  ];
}

const promptCalls = ({ prompts }: SceneView): Calls =>
  prompts.map((prompt) =>
    prompt.text ? { text: promptAloud(prompt), isForHouse: true } : { text: `Call out: ${prompt.label}` },
  );

function countAloud({ answers }: Count): string {
  const most = answers[0]?.votes ?? 0;
  const leaders = answers.filter(({ votes }) => votes === most).map(({ label }) => label);
  if (most === 0) return 'Nobody voted.';
  return leaders.length > 1 ? `A tie: ${listOf(leaders)}.` : `${leaders[0]}, with ${countOf(most, 'vote')}.`;
}

function callsOn(state: State): Calls {
  const { current, past } = state.context;
  const view = slideOf(state);
  switch (view.slide) {
    case 'title':
      return [
        { text: view.name, isForHouse: true },
        { text: view.about, isInstruction: true },
      ];
    case 'places':
      return [SCENE_END, ...billing(view.scene), ...promptCalls(view.scene), { text: 'Places, please.' }];
    case 'guesserOut':
      return [{ text: `${listOf(view.guessers)}, please leave the room.` }];
    // The guessers may be just outside the door.
    case 'showingRoom':
      return [{ text: 'Read the screen, and say nothing.' }];
    case 'guesserBack':
      return [{ text: `${listOf(view.guessers)}, please come back.` }];
    case 'handingOut':
      return [{ text: `${view.called}, come and see your card.` }];
    case 'scene': {
      const hadPlaces = current !== null && needsPlaces(current.beat, isDealOld(current));
      const playsOn = current?.parts.length === 0 && String(current.players) === String(past.at(-1)?.players);
      const { entrance, scene, wrap } = view;
      return [
        // A scene with no Places is under way already, and its billing is its only start.
        ...(hadPlaces ? [] : billing(scene, !playsOn).map((call) => ({ ...call, cue: 'scene-start' as const }))),
        ...promptCalls(scene),
        ...sceneCalls(wrap).filter(({ cue }) => hadPlaces || cue !== 'scene-start'),
        { cue: 'entrance', text: entrance ? `Enter ${listOf(entrance.names)}.` : '', isForHouse: true },
        { cue: 'exit', text: entrance ? `Exit ${listOf(entrance.names)}.` : '', isForHouse: true },
        // The players may have their backs to the screen just when they need it.
        ...(wrap || view.isFinishIt ? scene.endsOn.map((prompt) => ({ text: `End on this: ${prompt.text}` })) : []),
      ];
    }
    case 'voting':
      return [SCENE_END, { text: `A vote.\n${view.question}`, isForHouse: true }];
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
      return [{ text: `That is the end of ${view.name}.` }];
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
