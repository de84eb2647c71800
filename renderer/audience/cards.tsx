import type { ReactNode } from 'react';
import type { ActivityLabel, Invite } from '../../shared/protocol/views';
import { t } from '../../shared/words/words';
import type { HowToPlay } from '../activities/screens';
import { QrCode } from '../components/qr-code';
import { useHasAudience } from './house';
import { Say, Slide } from './slide';
import './cards.css';

export function TitleCard({ activity }: { activity: ActivityLabel | null }): ReactNode {
  return (
    <Slide hasFace>
      {activity && <Say as="lead">{t('Tonight')}</Say>}
      <div className="title-card">
        <Say as="title">{activity?.title ?? t('Welcome')}</Say>
      </div>
      <Say as="small">{activity?.tagline || t('We shall begin shortly.')}</Say>
    </Slide>
  );
}

export function HoldCard(): ReactNode {
  if (useHasAudience())
    return (
      <Slide hasFace>
        <div className="title-card">
          <Say as="title">{t('A short pause')}</Say>
        </div>
        <Say as="small">{t('We shall be with you again in a moment.')}</Say>
      </Slide>
    );
  return (
    <Slide hasFace>
      <div className="hold-mark" />
      <Say as="title">{t('We hold here')}</Say>
      <Say as="small">{t('Everything has stopped. Take all the time you need.')}</Say>
    </Slide>
  );
}

export function MessageCard({ text }: { text: string }): ReactNode {
  return (
    <Slide>
      <div className="message-card">
        <Say as="title">{text}</Say>
      </div>
    </Slide>
  );
}

export function HowToPlayCard({ title, howToPlay }: { title: string; howToPlay: HowToPlay }): ReactNode {
  return (
    <Slide corner={title} aside={t('How to play')}>
      <ul className="how-to-play">
        {howToPlay.points.map(({ heading, text }) => (
          <li key={heading}>
            <strong>{heading}</strong>
            {text}
          </li>
        ))}
      </ul>
    </Slide>
  );
}

export function JoinCard({ join }: { join: Invite }): ReactNode {
  return (
    <Slide corner={t('Join with your phone')}>
      <div className="join-card">
        <QrCode text={join.url} label={t('The code to scan')} />
        <div>
          <Say as="small">{t('On the same Wi-Fi, scan this, or open')}</Say>
          <p className="join-address digits">{new URL(join.url).host}</p>
          <Say as="small">{t('and type')}</Say>
          <p className="join-code digits">{join.code}</p>
        </div>
      </div>
    </Slide>
  );
}

const SWATCHES = ['#000', '#12100e', '#38322b', '#b3a791', '#f4ead5', '#e2b457', '#ffb02e', '#a3161c', '#5fd08a'];

export function TestCard(): ReactNode {
  return (
    <>
      <Slide>
        <Say as="lead">{t('Test card')}</Say>
        <Say as="title">{t('Can you see all four corners?')}</Say>
        <div className="test-swatches">
          {SWATCHES.map((background) => (
            <div key={background} style={{ background }} />
          ))}
        </div>
        <Say as="small">{t('If the back row can read this line, it can read the show.')}</Say>
      </Slide>
      <div className="test-corners" />
    </>
  );
}
