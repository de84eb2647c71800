import { type For, type Moment, SHARED_PHONE } from '../../../engine/activity';
import type { Option } from '../../../engine/offer';
import { nameIn, type PlayerId, presentIn } from '../../../people/roster';
import type { Phrase } from '../../../stagecraft/phrases';
import { lastLine, type SheepskinName, sheepskinCalled } from '../../../stagecraft/sheepskin';
import { waveCountdown } from '../../../stagecraft/trickle-in';
import { listOf } from '../../../util/text';
import type { Duration, RunTime, Timer } from '../../../util/time';
import { t } from '../../../words/words';
import { withEveryone } from '../casting/roles';
import {
  type Context,
  characterName,
  holderOf,
  type Jotting,
  lastScene,
  type Phase,
  type State,
  sceneTitle,
} from '../context';
import { cardsToPick, wholeCast } from '../moves/questions';
import { careerOf, lastPlayerOf } from '../past';
import { cardInFull } from '../record';
import { isOutcomeOwed } from '../scenes';
import { type Options, optionsSchema, playTitle, type Setup } from '../setup';
import { currentPhrase, hasLostItsPhone, type SheepskinLocation, sheepskinLocation } from '../sheepskin-location';
import { type Tally, tally } from '../tally';
import { type FightView, fightView } from './audience';
import {
  type Billing,
  billedCast,
  billingOnStage,
  type ComingScene,
  comingScene,
  inWings,
  type Listing,
  listedCast,
  listingOf,
} from './billing';
import { phaseOf } from './summary';

/** What is sent only when it is asked for: the secrets, and the material to print, which is large. */
export type Peek = 'sheepskin' | 'lines' | `line:${PlayerId}` | 'material';

export interface OperatorView extends For<'operator'> {
  phase: Phase;
  title: string;
  /** What this play calls the Sheepskin. */
  sheepskinName: SheepskinName;
  options: Options;
  /** The scene in play, or else the one just played. */
  scene: { title: string; card: string; clock: Timer; roles: Billing[]; outcome: string[] } | null;
  coming: (ComingScene & { card: string }) | null;
  nextWave: Timer | null;
  wrap: Timer | null;
  fight: FightView | null;
  sheepskin: { on: SheepskinLocation['on']; where: string; line: number; of: number; phrase: Phrase | null } | null;
  players: {
    id: PlayerId;
    name: string;
    /** Who they are now, or would come on as. */
    character: string;
    stageTime: Duration;
    onSince: RunTime | null;
    vote: boolean | null;
    hasWritten: boolean;
  }[];
  company: Listing[];
  cast: Option[];
  /** Those who died in the last scene, while their players have made nobody new. */
  fallen: { id: string; name: string; player: PlayerId | null }[];
  /** The characters made since the last scene began. */
  newcomers: Listing[];
  /** The latest lines. */
  story: (Jotting & { writer: string | null })[];
  isOutcomeOwed: boolean;
  /** The epilogue's lines. One that the room has yet to see has no text without a peek. */
  lines: { player: PlayerId; name: string; text: string | null }[];
  material: { setup: Setup; cast: Listing[] } | null;
  deck: { lead: string; cards: ReturnType<typeof cardsToPick> };
  tally: Tally;
}

/** The view is sent with every press, so it must not grow without end. */
const MOST_JOTTINGS_LISTED = 20;

function sceneOf(context: Context): OperatorView['scene'] {
  const scene = lastScene(context);
  if (!scene) return null;
  const name = (id: string): string => characterName(context, id);
  return {
    title: sceneTitle(context.scenes.length, scene.isFinal),
    card: cardInFull(context, scene.card),
    clock: { start: scene.startedAt, length: null },
    roles: billingOnStage(context),
    outcome: [
      ...scene.weddings.map((couple) => t('{couple} are wed', { couple: listOf(couple.map(name)) })),
      ...scene.deaths.map(({ character }) => t('{character} dies', { character: name(character) })),
    ],
  };
}

function whereabouts(context: Context, moment: Moment): string {
  const { on, seat } = sheepskinLocation(context, moment);
  const player = nameIn(context.roster, holderOf(context)?.player ?? '');
  if (on === 'phone') return seat === SHARED_PHONE ? t('On the shared phone') : t('On {player}’s phone', { player });
  const isStranded = hasLostItsPhone(context, moment);
  if (on === 'laptop')
    return isStranded
      ? t('On this screen until its phone is connected again, turned to {player}', { player })
      : t('On this screen, turned to {player}', { player });
  const values = { player, ...sheepskinCalled(context.setup) };
  return isStranded
    ? t(
        '{sheet, select, usual {The Sheepskin} other {The {sheetName}}} is on paper until its phone is connected again, with {player}, who opens each line with its next phrase.',
        values,
      )
    : t(
        '{sheet, select, usual {The Sheepskin} other {The {sheetName}}} is on paper, with {player}, who opens each line with its next phrase.',
        values,
      );
}

function sheepskinOf(state: State, moment: Moment, peek: string | null): OperatorView['sheepskin'] {
  const { context } = state;
  if (!state.hasTag('playing')) return null;
  const { on } = sheepskinLocation(context, moment);
  const where = whereabouts(context, moment);
  const isShown = on === 'laptop' || (on === 'phone' && peek === ('sheepskin' satisfies Peek));
  return { on, where, line: context.line, of: lastLine(context), phrase: isShown ? currentPhrase(context) : null };
}

function playersOf(context: Context, cast: readonly Billing[]): OperatorView['players'] {
  const taken = cast.map(({ playerId, characterId }) => ({ player: playerId, character: characterId }));
  const roles = withEveryone(context, taken);
  const entrances = lastScene(context)?.appearances.filter(({ to }) => to === null);
  return presentIn(context.roster).map(({ id, name }) => ({
    id,
    name,
    character: roles.find(({ player }) => player === id)?.character ?? '',
    stageTime: careerOf(context, id).stageTime,
    onSince: entrances?.find(({ player }) => player === id)?.from ?? null,
    vote: context.ballots[id] ?? null,
    hasWritten: context.remembered.some(({ player }) => player === id),
  }));
}

function aftermath(context: Context): Pick<OperatorView, 'fallen' | 'newcomers'> {
  const made = context.characters.filter(({ id }) =>
    context.madeInPlay.some(({ character, after }) => character === id && after === context.scenes.length),
  );
  const deaths = lastScene(context)?.deaths ?? [];
  return {
    fallen: context.characters
      .filter(({ id, fate }) => fate === 'dead' && deaths.some(({ character }) => character === id))
      .map(({ id, name }) => ({ id, name, player: lastPlayerOf(context, id) ?? null }))
      .filter(({ player }) => made.every(({ claimant }) => claimant !== player)),
    newcomers: made.map((character) => listingOf(context, character)),
  };
}

function linesOf({ remembered, linesRead, roster }: Context, peek: string | null): OperatorView['lines'] {
  return remembered.map(({ player, text }, index) => {
    const peeks: Peek[] = ['lines', `line:${player}`];
    const isOpen = index < linesRead || peeks.some((name) => name === peek);
    return { player, name: nameIn(roster, player), text: isOpen ? text : null };
  });
}

export function operatorView(state: State, moment: Moment, peek: string | null): OperatorView {
  const { context } = state;
  const { setup } = context;
  const coming = comingScene(state, moment);
  const scene = sceneOf(context);
  const wings = inWings(state);
  return {
    phase: phaseOf(state),
    title: playTitle(setup),
    sheepskinName: sheepskinCalled(setup),
    options: optionsSchema.parse(setup),
    scene,
    coming: coming && { ...coming, card: cardInFull(context, context.nextCard) },
    nextWave: waveCountdown(state),
    wrap: context.wrap,
    fight: fightView(state),
    sheepskin: sheepskinOf(state, moment, peek),
    players: playersOf(context, [...((state.hasTag('playing') ? scene : coming)?.roles ?? []), ...wings]),
    company: state.matches('setup') ? billedCast(state) : [],
    cast: state.hasTag('casting') ? wholeCast(context) : [],
    ...aftermath(context),
    story: context.story
      .slice(-MOST_JOTTINGS_LISTED)
      .map((line) => ({ ...line, writer: line.player && nameIn(context.roster, line.player) })),
    isOutcomeOwed: isOutcomeOwed(context),
    lines: linesOf(context, peek),
    material: peek === ('material' satisfies Peek) ? { setup, cast: listedCast(context) } : null,
    deck: { lead: setup.deck.lead, cards: state.hasTag('casting') ? cardsToPick(context) : [] },
    tally: tally(context),
  };
}
