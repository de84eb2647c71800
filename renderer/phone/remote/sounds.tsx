import type { ReactNode } from 'react';
import { t } from '../../../shared/words/words';
import { send, TapButton } from '../kit';
import { MenuScreen } from '../menu';
import { BackButton, GoButton } from './buttons';
import type { PageProps } from './pages';

export function BlackoutLineButton(): ReactNode {
  return <TapButton label={t('End with a sting')} onTap={() => send({ type: 'blackoutLine' })} />;
}

/** It stays open, with GO, so that a scene can be run from it. */
export function Sounds({ view, open }: PageProps): ReactNode {
  const { sound, place } = view;
  const pads = sound?.pad.map((title, index) => ({ title, pad: index + 1 }));
  return (
    <MenuScreen
      heading={t('Sound pad')}
      buttons={
        <>
          <BackButton open={open} />
          <TapButton label={t('Fade all sound')} onTap={() => send({ type: 'fadeSounds' })} />
          {place.at === 'run' && <BlackoutLineButton />}
          <GoButton view={view} />
        </>
      }
    >
      {sound?.mayPlayMusic && <TapButton label={t('Play the music')} onTap={() => send({ type: 'playMusic' })} />}
      {sound?.mayPlayFilm && <TapButton label={t('Play the film')} onTap={() => send({ type: 'playFilm' })} />}
      {pads?.map(({ title, pad }) => (
        <TapButton key={pad} label={title} onTap={() => send({ type: 'playPad', pad })} />
      ))}
    </MenuScreen>
  );
}
