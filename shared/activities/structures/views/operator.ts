import type { For, Moment } from '../../../engine/activity';
import { nameIn, type PlayerId, presentIn } from '../../../people/roster';
import { namesOf } from '../../../stagecraft/company';
import type { Phrase } from '../../../stagecraft/phrases';
import { waveCountdown } from '../../../stagecraft/trickle-in';
import { unique } from '../../../util/lists';
import { listOf } from '../../../util/text';
import type { Timer } from '../../../util/time';
import { t } from '../../../words/words';
import { hasWhispers, isGuessingGame, titleOf } from '../beats';
import { type State, scenesOf } from '../context';
import { isOnPhone, phraseIn } from '../holding';
import { comingExit } from '../moves/playing';
import { participation } from '../record';
import { guessedIn, guessersIn, type Secrets, secretsOf, standingDeals } from '../secrets';
import { clockOf, nameOf, type Slide, slideOf } from './audience';
import { type Phase, phaseOf, type SceneView, sceneTitle, sceneView } from './scene';

export interface PlayedView {
  /** What `tick` and `jot` call it. */
  place: number;
  title: string;
  players: PlayerId[];
  jot: string;
}

export interface OperatorView extends For<'operator'> {
  phase: Phase;
  name: string;
  room: Slide;
  scene: SceneView | null;
  /** The beat's private reminder. */
  note: string;
  clock: Timer | null;
  wrap: Timer | null;
  nextWave: Timer | null;
  nextExit: Timer | null;
  /** The Sheepskin's, unless its holder's phone has it. */
  phrase: Phrase | null;
  /** Every scene begun so far. */
  played: PlayedView[];
  players: { id: PlayerId; name: string; turns: number; hasPhone: boolean }[];
  /** Who is at the laptop for their secret. */
  called: { id: PlayerId; name: string } | null;
  /** Who may peek, by holding a key with their id as the secret. */
  mayPeek: { id: PlayerId; name: string }[];
  /** Only while that key is held. */
  peeked: { name: string; secrets: Secrets[] } | null;
  /** In a vote: who has still to choose on a phone. The rest put up their hands. */
  awaited: string[];
}

// Not translated: it is a key that cannot be a player's id.
const NOT_A_GUESSER = 'not a guesser';

/** The players who were told something alone, and for a guessing game, the leader or anyone else who may know. */
function peeking(state: State, peek: string | null): Pick<OperatorView, 'called' | 'mayPeek' | 'peeked'> {
  const { context } = state;
  const named = (id: PlayerId): { id: PlayerId; name: string } => ({ id, name: nameIn(context.roster, id) });
  const deals = state.hasTag('ended') ? [] : standingDeals(context);
  const told = unique(deals.flatMap(({ beat, dealtTo }) => (hasWhispers(beat) ? dealtTo : []))).map(named);
  const guessed = deals.find(({ beat }) => isGuessingGame(beat));
  const others = guessed
    ? [
        {
          id: NOT_A_GUESSER,
          name: t('Anyone but {guessers}', { guessers: listOf(namesOf(context, guessersIn(guessed))) }),
        },
      ]
    : [];
  const [called = null] = state.matches('places.handingOut') ? context.calledUp.slice(-1).map(named) : [];
  const mayPeek = called ? [called] : [...others, ...told];
  const who = mayPeek.find(({ id }) => id === peek);
  if (!who) return { called, mayPeek, peeked: null };
  const secrets =
    guessed && who.id === NOT_A_GUESSER
      ? [{ title: titleOf(guessed.beat), role: null, prompts: guessedIn(context, guessed) }]
      : secretsOf(context, deals, who.id);
  return { called, mayPeek, peeked: { name: who.name, secrets } };
}

export function operatorView(state: State, moment: Moment, peek: string | null): OperatorView {
  const { phones } = moment;
  const { context } = state;
  const { current, roster } = context;
  const scenes = scenesOf(context);
  const ballots = state.matches('voting') && current?.vote?.ballots;
  const turns = new Map(participation(state, 0).players.map(({ id, turns }) => [id, turns]));
  return {
    phase: phaseOf(state),
    name: nameOf(context),
    room: slideOf(state),
    scene: current && sceneView(context, current),
    note: current?.beat.note ?? '',
    clock: context.wrap ?? clockOf(context),
    wrap: context.wrap,
    nextWave: waveCountdown(state),
    phrase: isOnPhone(context, moment) ? null : phraseIn(context),
    nextExit: comingExit(context).length > 0 ? context.nextWave : null,
    played: scenes.flatMap((scene, place) =>
      scene.startedAt === null ? [] : { place, title: sceneTitle(scene), players: scene.players, jot: scene.jot },
    ),
    players: presentIn(roster).map(({ id, name }) => ({
      id,
      name,
      turns: turns.get(id) ?? 0,
      hasPhone: phones.includes(id),
    })),
    ...peeking(state, peek),
    awaited: presentIn(roster).flatMap(({ id, name }) =>
      ballots && phones.includes(id) && !(id in ballots) ? name : [],
    ),
  };
}
