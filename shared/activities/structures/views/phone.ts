import { type For, type Moment, type Seat, SHARED_PHONE } from '../../../engine/activity';
import { nameIn } from '../../../people/roster';
import type { Phrase } from '../../../stagecraft/phrases';
import { waveCountdown } from '../../../stagecraft/trickle-in';
import type { RunTime, Timer } from '../../../util/time';
import { t } from '../../../words/words';
import type { State } from '../context';
import { phraseIn } from '../holding';
import { comingWave } from '../moves/playing';
import { guessersIn, isSwapped, type PromptView, type Secrets, secretsOf, standingDeals } from '../secrets';
import { clockOf, nameOf } from './audience';
import { type Phase, phaseOf, type SceneView, sceneView, standingPrompts } from './scene';
import { questionOf } from './vote';

/** It is not built on the room's slide, which shows a guessed secret while the guesser may be holding their phone. */
export interface PhoneView extends For<'phone'> {
  phase: Phase;
  name: string;
  /** Whose phone it is. */
  player: string;
  scene: SceneView | null;
  standing: PromptView[];
  me: { role: string | null; isWaiting: boolean; isGuesser: boolean; enteredAt: RunTime | null } | null;
  /** The countdown to their entrance, once theirs is the next. */
  entrance: Timer | null;
  clock: Timer | null;
  wrap: Timer | null;
  isFinishIt: boolean;
  secrets: Secrets[];
  /** For the holder of a Sheepskin. */
  phrase: Phrase | null;
  /** It changed seats after a deal, which it is not sent. */
  isSentToLaptop: boolean;
  vote: { question: string; chosen: string | null } | null;
}

export function phoneView(state: State, moment: Moment, seat: Seat): PhoneView {
  const { context } = state;
  const { current } = context;
  const scene = current && sceneView(context, current);
  const me = scene?.players.find(({ id }) => id === seat);
  const deals = state.hasTag('ended') ? [] : standingDeals(context);
  const sent = deals.filter((deal) => !isSwapped(deal, moment, seat));
  const vote = state.matches('voting') && current?.vote;
  return {
    phase: phaseOf(state),
    name: nameOf(context),
    player: seat === SHARED_PHONE ? t('The shared phone') : nameIn(context.roster, seat),
    scene,
    standing: standingPrompts(context),
    me:
      me && current
        ? {
            role: me.role,
            isWaiting: me.isWaiting,
            isGuesser: guessersIn(current).includes(seat),
            enteredAt: current.enteredAt[seat] ?? null,
          }
        : null,
    entrance: comingWave(context).includes(seat) ? waveCountdown(state) : null,
    clock: current?.beat.clock.kind === 'hidden' ? null : clockOf(context),
    wrap: context.wrap,
    isFinishIt: state.hasTag('finishIt'),
    phrase: current?.holding?.holder === seat ? phraseIn(context) : null,
    secrets: secretsOf(context, sent, seat),
    isSentToLaptop: sent.length < deals.length,
    vote: vote
      ? { question: questionOf(current.beat), chosen: vote.options[vote.ballots[seat] ?? -1]?.label ?? null }
      : null,
  };
}
