import { type For, type Moment, type Seat, SHARED_PHONE } from '../../../engine/activity';
import type { Phrase } from '../../../stagecraft/phrases';
import { lastLine, type SheepskinName, sheepskinCalled } from '../../../stagecraft/sheepskin';
import { waveCountdown } from '../../../stagecraft/trickle-in';
import { unquoted } from '../../../util/quotes';
import { remembering } from '../../../util/remember';
import type { Timer } from '../../../util/time';
import { ownCharacter } from '../casting/roles';
import { characterOf, type FightStage, lastScene, type Phase, type State } from '../context';
import { lastPlayerOf } from '../past';
import { cardInFull } from '../record';
import { comingWave } from '../scenes';
import { carries, currentPhrase, holds } from '../sheepskin-location';
import { fightView } from './audience';
import { type Billing, billingOnStage, comingScene, inWings, openingRoles, tidingsOf } from './billing';
import { phaseOf, summary } from './summary';

export interface PhoneView extends For<'phone'> {
  phase: Phase;
  /** False for the shared phone, which has no vote and no line to remember. */
  isPlayer: boolean;
  title: string;
  card: string | null;
  roles: Billing[];
  me: (Billing & { note: string; isOn: boolean }) | null;
  /** The character that this player has chosen or been given, and who has yet to come on. */
  part: { name: string; isChosen: boolean } | null;
  tidings: string[];
  /** What this play calls the Sheepskin. */
  sheepskinName: SheepskinName;
  /** In the Final, for those still to enter: the countdown once theirs is the next wave, and then the call. */
  entrance: { timer: Timer | null } | null;
  enteredAt: number | null;
  wrap: Timer | null;
  fight: FightStage | null;
  /** Only on the phone that carries it. */
  sheepskin: { phrase: Phrase; line: number; of: number } | null;
  /** For the holder, wherever the Sheepskin is. */
  holding: { mayEnd: boolean } | null;
  vote: boolean | null;
  remembered: { text: string } | null;
}

const sceneShown = remembering((state: State, moment: Moment): Pick<PhoneView, 'title' | 'card' | 'roles'> => {
  const { context } = state;
  const scene = state.hasTag('playing') && lastScene(context);
  const coming = state.hasTag('casting') && comingScene(state, moment);
  if (coming) return { title: coming.title, card: cardInFull(context, context.nextCard), roles: coming.roles };
  const { title } = summary(state, moment);
  return { title, card: scene ? cardInFull(context, scene.card) : null, roles: billingOnStage(context) };
});

function partOf(state: State, seat: Seat): PhoneView['part'] {
  const { context } = state;
  const id = state.matches('setup')
    ? openingRoles(state).find(({ player }) => player === seat)?.character
    : ownCharacter(context, seat);
  const part = id && !lastPlayerOf(context, id) && characterOf(context, id);
  return part ? { name: part.name, isChosen: part.claimant === seat } : null;
}

export function phoneView(state: State, moment: Moment, seat: Seat): PhoneView {
  const { context } = state;
  const { announcement, remembered, line } = context;
  const { title, card, roles } = sceneShown(state, moment);
  const wings = inWings(state);
  const isMine = ({ player }: { player: string }): boolean => player === seat;
  const mine = [...roles, ...wings].find(({ playerId }) => playerId === seat);
  const isWaiting = mine !== undefined && wings.includes(mine);
  const isPlaying = state.hasTag('playing');
  const written = remembered.find(isMine);
  return {
    phase: phaseOf(state),
    isPlayer: seat !== SHARED_PHONE,
    title,
    card,
    roles,
    me: mine ? { ...mine, note: characterOf(context, mine.characterId)?.note ?? '', isOn: !isWaiting } : null,
    part: partOf(state, seat),
    tidings: state.hasTag('casting') ? tidingsOf(context) : [],
    sheepskinName: sheepskinCalled(context.setup),
    entrance: isWaiting ? { timer: comingWave(context).some(isMine) ? waveCountdown(state) : null } : null,
    enteredAt:
      isPlaying && announcement?.kind === 'entrance' && announcement.roles.some(isMine) ? announcement.at : null,
    wrap: context.wrap,
    fight: fightView(state)?.stage ?? null,
    sheepskin: carries(state, seat, moment) ? { phrase: currentPhrase(context), line, of: lastLine(context) } : null,
    holding: holds(state, seat, moment) ? { mayEnd: wings.length === 0 } : null,
    vote: state.matches('vote') ? (context.ballots[seat] ?? null) : null,
    remembered: written ? { text: unquoted(written.text) } : null,
  };
}
