import { commandOf, type Offer } from '../../../shared/engine/offer';
import { type Games, nextStep as nextMove, onStage } from '../../../shared/evening/host-and-guest';
import { offersOf } from '../../../shared/evening/offers';
import { judge, type MoveRequest } from '../../../shared/evening/referee';
import { forReader } from '../../../shared/evening/retelling';
import { wasTaken } from '../../../shared/protocol/messages';
import { t } from '../../../shared/words/words';
import { type Client, tell } from '../clients';
import { type Handlers, type Outcome, refusal } from '../handlers';
import { notesReviewIn } from '../notes/review';
import type { Parts, Pressing, Showing } from '../parts';
import { takeCopies } from '../setup/setups';
import { admit, rewindArrival } from './arrivals';
import { type GoStep, goStep } from './go';
import { GAME_HELD, hold, mayAllowBreach, NO_RUN, press, refusalIfStale, seatOf } from './presses';
import { clearBackstageMessages, sendMessage } from './send-message';
import { EVERY_TOPIC, REACTION_TIME } from './stale-guard';

type StageParts = Parts<Pressing | Showing | 'clock' | 'messages' | 'navigation' | 'pacer' | 'records'>;

function takeGoStep(stage: StageParts, step: GoStep, sender: Client, allowAnyway: boolean | undefined): Outcome {
  const [first] = stage.activities;
  switch (step.does) {
    case 'press': {
      // The step is of the games as the console reads them, and the move is made on them as they are.
      const run = stage.live?.run;
      const move = run?.inOwnLanguage(() => nextMove(run.games, stage.moment));
      return move ? press(stage, { ...move, allowAnyway: allowAnyway && mayAllowBreach(sender) }, sender) : NO_RUN;
    }
    case 'review':
      return void stage.live?.reviewNotes(step.scene);
    case 'send':
      stage.evening.send(step.event);
      return void stage.publish(step.event.type === 'resume' ? [{ name: 'resume', sound: null }] : []);
    case 'setUp':
      return void (first && stage.navigation.goTo({ at: 'setup', activity: first }));
    case 'begin': {
      const problem = stage.navigation.begin();
      return problem ? refusal(problem) : undefined;
    }
  }
}

function rewind(stage: StageParts, type: 'undo' | 'redo', sender: Client): Outcome {
  const { live } = stage;
  if (!live) return NO_RUN;
  // While notes are given, a clicker's Back goes back a scene and leaves the game alone.
  const review = notesReviewIn(live.run);
  if (review)
    return type === 'undo'
      ? void live.reviewNotes(review.previous?.id ?? null)
      : refusal(() => t('There is nothing to redo.'));
  if (!live.run.pressTo(type))
    return refusal(() => (type === 'undo' ? t('There is nothing to undo.') : t('There is nothing to redo.')));
  stage.evening.noteRewind();
  rewindArrival(stage, live.run, type);
  live.enter({ type, at: live.now, wall: stage.clock.wall() });
  stage.guard.notePress(EVERY_TOPIC, sender);
}

/** GO, Hold, undo and the rest of what is done while the room watches. */
export function showHandlers(stage: StageParts): Handlers<'show'> {
  const { clock, evening } = stage;
  const nextStep = (): GoStep | null => goStep(stage.snapshot, stage.moment);
  let lastGo = Number.NEGATIVE_INFINITY;

  function move(request: MoveRequest, sender: Client, seen: number | undefined): Outcome {
    const seat = seatOf(sender);
    const allowAnyway = request.allowAnyway && mayAllowBreach(sender);
    if (seat === undefined) return press(stage, { ...request, allowAnyway }, sender, seen);
    if (evening.isHeld) return GAME_HELD;
    const before = nextStep()?.label;
    const answer = press(stage, { ...request, allowAnyway, seat }, sender, seen);
    // The phone has just done what a clicker may be about to do, and GO now means the step after.
    if (nextStep()?.label !== before) lastGo = clock.monotonic();
    return answer;
  }

  return {
    go({ target, allowAnyway }, sender, seen) {
      const step = nextStep();
      // A second GO this soon is a bounce or a double press.
      if (clock.monotonic() - lastGo < REACTION_TIME) return refusal(() => t('A second GO so soon was ignored.'));
      if (clock.monotonic() - stage.pacer.lastStep < REACTION_TIME)
        return refusal(() => t('That step has already happened.'));
      if (stage.navigation.at === 'archive')
        return refusal(() => t('The Archive is open. Go to the home screen first.'));
      if (!step) return refusal(() => t('That was the end. There is nothing left for GO to do.'));
      const stale = refusalIfStale(stage, 'go', sender, seen);
      if (stale) return stale;
      if (target !== undefined && target !== step.id) return refusal(() => t('That step has already happened.'));
      const answer = takeGoStep(stage, step, sender, allowAnyway) ?? {};
      if (!wasTaken(answer)) return answer;
      lastGo = clock.monotonic();
      clearBackstageMessages(stage);
      stage.guard.notePress('go', sender);
      return answer;
    },
    act({ activity, command, allowAnyway }, sender, seen) {
      const whole = stage.live?.run.inOwnLanguage(() => takeCopies(stage, command)) ?? command;
      return move({ activity, command: whole, allowAnyway }, sender, seen);
    },
    takeOffer({ id, answers, allowAnyway }, sender, seen) {
      if (!stage.live) return NO_RUN;
      const {
        moment,
        live: { run },
      } = stage;
      const { games } = run;
      const offerIn = (those: Games): Offer | undefined =>
        offersOf(those, moment, seatOf(sender)).find((one) => one.id === id);
      const offer = run.inOwnLanguage(() => offerIn(games));
      if (!offer) return refusal(() => t('That is no longer on offer. Look again.'));
      if (offer.needsForm)
        return refusal(() =>
          t('“{offer}” has a form to fill in, on the console.', { offer: (offerIn(forReader(games)) ?? offer).label }),
        );
      return move({ activity: offer.activity, command: commandOf(offer, answers), allowAnyway }, sender, seen);
    },
    addTime(command, sender) {
      const games = stage.live?.run.games;
      if (!games) return NO_RUN;
      // A game with no timer running leaves the time to the block that it is played in.
      const request = [onStage(games), games.host]
        .map(({ activity }) => ({ activity: activity.id, command }))
        .find((one) => judge(games, one, stage.moment).entry);
      return request
        ? press(stage, request, sender)
        : refusal(() => t('No countdown is running, so there is no time to change.'));
    },
    undo: (_, sender) => rewind(stage, 'undo', sender),
    redo: (_, sender) => rewind(stage, 'redo', sender),
    hold: (_, { viewer }) => void hold(stage, viewer.role === 'player' ? 'phone' : 'pressed'),
    blackout: ({ isOn }) =>
      void evening.send({ type: (isOn ?? !evening.overlay.isBlackout) ? 'blackout' : 'lightsUp' }),
    message: ({ text, to }) => sendMessage(stage, text, to),
    showCard: ({ card }) => void evening.send(card ? { type: 'showCard', card } : { type: 'takeDownCard' }),
    faceRoom: ({ isOn }, client) => void Object.assign(client, { facesRoom: isOn }),
    arrive: ({ name }, sender) => admit(stage, name, sender),
    peek: ({ secret }, client) => void Object.assign(client, { peek: secret }),
    forwardKey({ key }) {
      const operator = stage.clients.inRole('operator').at(-1);
      return operator
        ? void tell(operator, { type: 'key', key })
        : refusal(() => t('The operator’s window is not open.'));
    },
  };
}
