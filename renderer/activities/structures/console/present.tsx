import type { ReactNode } from 'react';
import type { OperatorView } from '../../../../shared/activities/structures/views/operator';
import { returnInWords } from '../../../../shared/activities/structures/views/scene';
import { playerValues } from '../../../../shared/stagecraft/company';
import { listOf } from '../../../../shared/util/text';
import { msg, t } from '../../../../shared/words/words';
import { Digits } from '../../../components/digits';
import { Parchment } from '../../../components/parchment';
import { rich } from '../../../components/rich';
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
      return [t('Ready|to begin'), room.about];
    case 'places':
      return [t('Places'), ''];
    case 'guesserOut':
      return [
        t('The guesser goes out'),
        t(
          '{count, plural, one {Wait until {players} cannot see any screen or hear the room.} other {Wait until {players} cannot see any screen or hear the room.}}',
          playerValues(room.guessers),
        ),
      ];
    case 'showingRoom':
      return [
        t('The room sees the secret'),
        t('Keep {guessers} away until GO has cleared the screen.', { guessers: listOf(room.guessers) }),
      ];
    case 'guesserBack':
      return [t('The screen is clear'), t('Fetch {guessers} back in.', { guessers: listOf(room.guessers) })];
    case 'handingOut':
      return [t('{player} is at the laptop', { player: room.called }), ''];
    case 'scene':
      return [room.isFinishIt ? t('Finish it') : wrap ? t('Wrapping up') : t('Playing'), ''];
    case 'voting':
      return [
        t('{count, plural, one {# vote} other {# votes}} so far', { count: room.votes }),
        awaited.length > 0
          ? t('Still to vote by phone: {players}.', { players: listOf(awaited) })
          : t('Ask for hands from anyone who has not voted by phone.'),
      ];
    case 'count':
      return [t('The count'), room.count?.answers.map(({ label, votes }) => `${label} ${votes}`).join(' · ') ?? ''];
    default:
      return [t('The reveal'), t('The room can see every secret now.')];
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
            {t('and {count} more', { count: prompts.length - MOST_LISTED })}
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
  const values = { holder, sheepskin: name, line, lines };
  const unshown = phrase
    ? t('{holder} has the {sheepskin}, here: turn the laptop to them. Line {line} of {lines}.', values)
    : t('{holder} has the {sheepskin}, on their phone. Line {line} of {lines}.', values);
  return (
    <>
      <p className="hint">
        {isShown ? t('{holder} has the {sheepskin}, on the room’s screen. Line {line} of {lines}.', values) : unshown}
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
      <Section title={t('Who is in it · tap a name')}>
        <WhoPlayed view={view} played={live} isLive />
      </Section>
    );
  }
  const cast = scene?.players ?? players.map((one) => ({ ...one, role: null }));
  const phoneOf = (id: string): string | false =>
    players.some((one) => one.id === id && one.hasPhone) && t('Has a phone');
  return (
    <Section title={scene ? t('Who plays') : t('The company')}>
      {cast.length === 0 && <p>{t('Whoever steps up.')}</p>}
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
  const words = [returnInWords(scene?.returnsTo ?? null), scene?.words].filter(Boolean).join(' · ');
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
        {asked && <p>{t('Ask the room, and type what you hear.')}</p>}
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
      {nextWave && <p>{rich(msg('The next entrance is called in {time}'), { time: <Digits timer={nextWave} /> })}</p>}
      {nextExit && <p>{rich(msg('The next exit is called in {time}'), { time: <Digits timer={nextExit} /> })}</p>}
      <Offers className="beat-moves" except={['tick', 'countHand', asked?.id ?? '']}>
        <RemindAction view={view} />
      </Offers>
      {note && !called && (
        <PrivateNote>
          <p className="beat-note" dir="auto" {...scrollable}>
            <span className="eyebrow">{t('Your reminder')}</span> {note}
          </p>
        </PrivateNote>
      )}
    </>
  );
}
