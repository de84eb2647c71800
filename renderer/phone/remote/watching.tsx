import type { ReactNode } from 'react';
import type { Watchable } from '../../../shared/recording/views';
import type { Steering } from '../../../shared/recording/watching';
import { formatDuration } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { shownTime } from '../../components/shown-time';
import { usePosition } from '../../recording/position';
import { Line, PhoneScreen, send, TapButton } from '../kit';
import { MenuScreen } from '../menu';
import { BackButton, CommandButton } from './buttons';
import type { PageProps } from './pages';

const steer = (action: Steering | 'stop'): unknown => send({ type: 'steerWatching', action });

function Controls({
  watching,
  open,
}: Pick<PageProps, 'open'> & { watching: NonNullable<Watchable['watching']> }): ReactNode {
  const position = usePosition(watching);
  const isPaused = watching.playhead.since === null;
  function note(): void {
    steer('pause');
    open('notebook');
  }
  return (
    <PhoneScreen
      corner={t('On the projector')}
      actions={
        <>
          <TapButton label={t('Note this instant')} onTap={note} />
          <TapButton label={t('Back 10 s')} isRepeatable onTap={() => steer('back')} />
          <TapButton
            label={isPaused ? t('Play on') : t('Pause|verb')}
            look="go"
            onTap={() => steer(isPaused ? 'play' : 'pause')}
          />
          <TapButton label={t('Stop watching')} onTap={() => steer('stop')} />
        </>
      }
    >
      <Line as="lead">{watching.title}</Line>
      <Line as="big">
        <span className="digits" aria-hidden="true">
          {formatDuration(position)}
        </span>
      </Line>
      <Line as="hint">{t('of {length}', { length: formatDuration(watching.length) })}</Line>
    </PhoneScreen>
  );
}

/** While notes are given: what can be played on the projector, or the controls of what is playing. */
export default function WatchingPage({
  watchable,
  open,
}: Pick<PageProps, 'open'> & { watchable: Watchable }): ReactNode {
  const { watching, hasScene, notes } = watchable;
  if (watching) return <Controls watching={watching} open={open} />;
  return (
    <MenuScreen heading={t('Play on the projector')} buttons={<BackButton open={open} />}>
      {notes.map(({ id, words, wall }) => (
        <CommandButton
          key={id}
          label={`${shownTime(wall)} · ${words}`}
          command={{ type: 'watch', note: id }}
          open={open}
        />
      ))}
      {hasScene && <CommandButton label={t('The whole scene')} command={{ type: 'watch' }} open={open} />}
    </MenuScreen>
  );
}
