import type { ReactNode } from 'react';
import type { OperatorView } from '../../../../shared/activities/structures/views/operator';
import { recalled } from '../../../../shared/activities/structures/views/scene';
import { countOf, listOf } from '../../../../shared/util/text';
import { Digits } from '../../../components/digits';
import { Parchment } from '../../../components/parchment';
import { Headline, Section, Tile } from '../../../operator/kit/console';
import { sendOffer } from '../../../operator/kit/feedback';
import { scrollable } from '../../../operator/kit/focus';
import { OfferAction, Offers, useOffers } from '../../../operator/kit/offers';
import { PrivateNote } from '../../../operator/kit/private-notes';
import { useStageView } from '../../../operator/kit/stage-view';
import { headingOf } from '../heading';
import { captioned } from '../prompts';
import { HandOut, RemindAction } from './hand-out';
import { Hands } from './hands';
import { WhoPlayed } from './who-played';

/** The room's screen has them all. */
const MOST_LISTED = 3;

type Props = { view: OperatorView };

/** What is going on, and what the leader should see to before GO. */
function doing({ room, wrap, awaited }: OperatorView): [state: string, advice: string] {
  switch (room.slide) {
    case 'title':
      return ['Ready', room.about];
    case 'places':
      return ['Places', ''];
    case 'guesserOut':
      return ['The guesser goes out', `Wait until ${listOf(room.guessers)} cannot see any screen or hear the room.`];
    case 'showingRoom':
      return ['The room sees the secret', `Keep ${listOf(room.guessers)} away until GO has cleared the screen.`];
    case 'guesserBack':
      return ['The screen is clear', `Fetch ${listOf(room.guessers)} back in.`];
    case 'handingOut':
      return [`${room.called} is at the laptop`, ''];
    case 'scene':
      return [room.isFinishIt ? 'Finish it' : wrap ? 'Wrapping up' : 'Playing', ''];
    case 'voting':
      return [
        `${countOf(room.votes, 'vote')} so far`,
        awaited.length > 0
          ? `Still to vote by phone: ${listOf(awaited)}.`
          : 'Ask for hands from anyone who has not voted by phone.',
      ];
    case 'count':
      return ['The count', room.count?.answers.map(({ label, votes }) => `${label} ${votes}`).join(' · ') ?? ''];
    default:
      return ['The reveal', 'The room can see every secret now.'];
  }
}

function Given({ view: { scene, room } }: Props): ReactNode {
  const prompts = [...(scene?.prompts ?? []).filter(({ text }) => text), ...room.standing];
  return (
    prompts.length > 0 && (
      <ul className="given">
        {captioned(prompts)
          .slice(0, MOST_LISTED)
          .map(({ key, caption, text }) => (
            <li key={key}>
              <bdi className="hint">{caption}</bdi> <bdi>{text}</bdi>
            </li>
          ))}
        {prompts.length > MOST_LISTED && (
          <li className="hint" data-more>
            and {prompts.length - MOST_LISTED} more
          </li>
        )}
      </ul>
    )
  );
}

function Holding({ view: { phase, scene, phrase } }: Props): ReactNode {
  const next = useOffers().find(({ id }) => id === 'structures.turnLine.next');
  const goTurns = useStageView().transport.step === 'structures.turnLine';
  if (!scene?.sheepskin || phase !== 'playing') return null;
  const { name, holder, line, lines, isShown } = scene.sheepskin;
  const where = isShown ? 'on the room’s screen' : phrase ? 'here: turn the laptop to them' : 'on their phone';
  return (
    <>
      <p className="hint">
        {holder} has the {name}, {where}. Line {line} of {lines}.
      </p>
      {phrase && <Parchment phrase={phrase} goTurns={goTurns} onTurn={next && (() => sendOffer(next))} />}
    </>
  );
}

function Players({ view }: Props): ReactNode {
  const { phase, scene, players } = view;
  if (phase === 'voting') return <Hands />;
  const live = phase === 'playing' && view.played.at(-1);
  if (live) {
    return (
      <Section title="Who is in it · tap a name">
        <WhoPlayed view={view} played={live} isLive />
      </Section>
    );
  }
  const cast = scene?.players ?? players.map((one) => ({ ...one, role: null }));
  const phoneOf = (id: string): string | false => players.some((one) => one.id === id && one.hasPhone) && 'Has a phone';
  return (
    <Section title={scene ? 'Who plays' : 'The company'}>
      {cast.length === 0 && <p>Whoever steps up.</p>}
      <div className="tiles beat-cast">
        {cast.map(({ id, name, role }) => (
          <Tile key={id} title={name} detail={[role, phoneOf(id)].filter(Boolean).join(' · ')} />
        ))}
      </div>
    </Section>
  );
}

/** One component for every phase, so that a form stays open when the remote moves the structure on. */
export function Present({ view }: Props): ReactNode {
  const { name, scene, note, clock, wrap, nextWave, nextExit, called } = view;
  const [state, advice] = doing(view);
  const asked = useOffers().find(({ command, key }) => command.type === 'give' && key);
  const words = [recalled(scene?.returnsTo ?? null), scene?.words].filter(Boolean).join(' · ');
  return (
    <>
      <div className="beat-headline">
        <Headline
          eyebrow={scene ? `${state} · ${name}` : state}
          title={scene ? headingOf(scene) : name}
          timer={clock}
          isUrgent={wrap !== null}
        />
      </div>
      {!called && (advice || words) && (
        <p className="clamped beat-words" dir="auto">
          {advice || words}
        </p>
      )}
      <div className={asked ? 'panel' : 'nothing-asked'} data-lit>
        {asked && <p>Ask the room, and type what you hear.</p>}
        <OfferAction id={asked?.id ?? ''} look="primary" />
      </div>
      <Holding view={view} />
      {called ? (
        <HandOut view={view} />
      ) : (
        <>
          <Given view={view} />
          {!view.phrase && <Players view={view} />}
        </>
      )}
      {nextWave && (
        <p>
          The next entrance is called in <Digits timer={nextWave} />
        </p>
      )}
      {nextExit && (
        <p>
          The next exit is called in <Digits timer={nextExit} />
        </p>
      )}
      <Offers className="beat-moves" except={['tick', 'countHand', asked?.id ?? '']}>
        <RemindAction view={view} />
      </Offers>
      {note && !called && (
        <PrivateNote>
          <p className="beat-note" dir="auto" {...scrollable}>
            <span className="eyebrow">Your reminder</span> {note}
          </p>
        </PrivateNote>
      )}
    </>
  );
}
