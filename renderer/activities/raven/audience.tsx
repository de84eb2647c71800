import { Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AudienceView, CharacterView } from '../../../shared/activities/raven/views/story';
import { t } from '../../../shared/words/words';
import { useHasAudience } from '../../audience/house';
import { Names, Say, Slide } from '../../audience/slide';
import { isolated, leftToRight } from '../../components/direction';
import type { AudienceScreens } from '../screens';
import { Emblem } from './emblem';
import { howToPlay } from './how-to-play';
import { Ring } from './ring';
import './slides.css';

type Props = { view: AudienceView };

function Title({ character: { role, title } }: { character: CharacterView }): ReactNode {
  return (
    <span className="raven-character-title">
      <Emblem of={role} /> {title}
    </span>
  );
}

/** Only those who may respond are named. */
function Responses({ view }: Props): ReactNode {
  return (
    <ul className="raven-responses">
      {view.isProtected && (
        <li>
          <small>
            <Shield aria-hidden="true" /> {t('the Boy is protected')}
          </small>
        </li>
      )}
      {view.characters
        .filter(({ opener }) => opener)
        .map((character) => (
          <li key={character.role} data-part={character.role}>
            <Title character={character} /> {character.opener}
            {character.role === 'boy' && <small> {t('if it is about you')}</small>}
          </li>
        ))}
    </ul>
  );
}

const Presence = ({ view }: Props): ReactNode =>
  view.hasAppeared ? t('The Raven has come') : t('The Raven is unseen');

const quoth = (teller: AudienceView['due']): string =>
  teller
    ? t(
        '{role, select, raven {Quoth the Raven Lord} maiden {Quoth the Crow Maiden} boy {Quoth the Boy} other {Quoth the Chorus}}',
        { role: teller.role },
      )
    : t('Quoth the Raven');

function Dealing({ view }: Props): ReactNode {
  return (
    <Slide isCanvas corner={t('Quoth the Raven')} aside={view.heading}>
      <Ring view={view}>
        <Say as="lead">{t('The first line falls to')}</Say>
        <Say as="title">{view.due?.name}</Say>
        <Say as="small">{t('Face inwards.\nTurns pass to your left.')}</Say>
      </Ring>
    </Slide>
  );
}

function Guided({ view }: Props): ReactNode {
  const { due, move, death } = view;
  const remark = death?.closer ? t('{player} speaks last', { player: death.closer }) : move;
  return (
    <Slide
      isCanvas
      tone={death ? 'blood' : 'house'}
      corner={view.heading}
      aside={<Presence view={view} />}
      footer={<Responses view={view} />}
    >
      <Ring view={view} isQuiet>
        <Say as="lead">{death?.headline ?? quoth(due)}</Say>
        <Say as="title">{due?.name}</Say>
        {remark && <Say as="small">{leftToRight(remark)}</Say>}
      </Ring>
    </Slide>
  );
}

/** Nobody tells the app who moves, so the ring is only given as it began. */
function Free({ view }: Props): ReactNode {
  const first = Math.max(
    0,
    view.ring.findIndex(({ id }) => id === view.due?.id),
  );
  const order = [...view.ring.slice(first), ...view.ring.slice(0, first)].map(({ name }) => isolated(name));
  return (
    <Slide
      corner={view.heading}
      aside={<Presence view={view} />}
      footer={<Say as="small">{t('Turns go left: {players}', { players: order.join(' · ') })}</Say>}
    >
      <ul className="raven-characters">
        {view.characters.map((character) => (
          <li key={character.role} data-part={character.role}>
            <Title character={character} />
            <bdi className="raven-player">{character.player?.name}</bdi>
            <p>{character.lines}</p>
            <i>{character.responds}</i>
          </li>
        ))}
      </ul>
    </Slide>
  );
}

/** For an audience: who is who and who speaks, with none of the rules. */
function Tale({ view }: Props): ReactNode {
  const { phase, mode, due, death } = view;
  const speaker = mode === 'guided' && phase !== 'dealing' ? due : null;
  return (
    <Slide
      isCanvas
      tone={death ? 'blood' : 'house'}
      corner={view.heading}
      aside={phase !== 'dealing' && <Presence view={view} />}
    >
      <Ring view={view}>
        {(death || speaker) && <Say as="lead">{death?.headline ?? quoth(speaker)}</Say>}
        <Say as="title">{speaker?.name ?? (death ? t('The last round') : t('Quoth the Raven'))}</Say>
      </Ring>
    </Slide>
  );
}

function Slides({ view }: Props): ReactNode {
  const { phase, mode, death } = view;
  if (useHasAudience() && phase !== 'ended') return <Tale view={view} />;
  if (phase === 'dealing') return <Dealing view={view} />;
  if (phase === 'ended') {
    const names = view.characters.flatMap(({ player, role }) =>
      player
        ? {
            name: player.name,
            note: t('{role, select, raven {the Raven Lord} maiden {the Crow Maiden} other {the Boy}}', { role }),
          }
        : [],
    );
    return (
      <Slide hasFace corner={t('Quoth the Raven')} aside={view.heading} footer={<Names layout="row" names={names} />}>
        <p className="raven-finis">
          <Emblem of={death?.victim ?? 'raven'} />
        </p>
        <Say as="lead">{view.isAbandoned ? t('Here we leave') : t('Here ends')}</Say>
        <Say as="title">{view.title || t('our tale|under “Here ends” or “Here we leave”')}</Say>
        {death?.victim && <Say as="small">{death.headline}</Say>}
      </Slide>
    );
  }
  if (mode === 'guided') return <Guided view={view} />;
  if (!death) return <Free view={view} />;
  const order = death.closer
    ? t('Begin on the left of {player}, who speaks last', { player: death.closer })
    : t('Begin on the left of the teller, who speaks last');
  return (
    <Slide tone="blood" corner={view.heading} aside={<Presence view={view} />} footer={<Say as="aside">{order}</Say>}>
      <Say as="lead">{death.headline}</Say>
      <Say as="title">{t('One more line each')}</Say>
      <Say as="aside">{t('Nobody moves')}</Say>
    </Slide>
  );
}

export const screens: AudienceScreens<AudienceView> = {
  Slides,
  howToPlay,
};
