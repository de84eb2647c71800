import { type ReactNode, useEffect, useState } from 'react';
import { wordsOf } from '../../../shared/archive/notes';
import type { RecordedNote } from '../../../shared/documents/record';
import { type Clip, lengthOfTakes, placeIn, positionAt, timeOf } from '../../../shared/recording/chapters';
import { frameOf, playheadAt, steered, timeShown } from '../../../shared/recording/watching';
import { formatDuration, SECOND } from '../../../shared/util/time';
import { t } from '../../../shared/words/words';
import { useRenderAgain } from '../../components/render-again';
import { hostNow } from '../../link/clock';
import { FramePicture } from '../../recording/picture';
import { usePosition } from '../../recording/position';
import { TakeSound } from '../../recording/sound';
import { Action } from '../kit/action';
import { send } from '../kit/feedback';
import { useStageView } from '../kit/stage-view';
import { SteeringRow } from './steering';

interface Props {
  run: string;
  clip: Clip;
  notes: readonly RecordedNote[];
}

/** Plays a clip on the console alone. */
export function Player({ run, clip, notes }: Props): ReactNode {
  const { takes } = clip;
  const { place } = useStageView();
  const [playhead, setPlayhead] = useState(() => playheadAt(clip.from, hostNow()));
  const [sound] = useState(() => new TakeSound());
  const renderAgain = useRenderAgain();
  const length = lengthOfTakes(takes);
  const position = usePosition({ playhead, length });
  const [frame, left = 0] = frameOf(run, takes, playhead, hostNow()) ?? [];
  const { path, playhead: { at, since } = playhead } = frame ?? {};

  useEffect(
    () => sound.follow(path === undefined ? undefined : { path, playhead: playheadAt(at, since) }),
    [sound, path, at, since],
  );
  useEffect(() => () => sound.follow(undefined), [sound]);
  useEffect(() => {
    if (playhead.since === null) return;
    if (left <= 0) return setPlayhead(playheadAt(length, null));
    const timer = setTimeout(renderAgain, left);
    return () => clearTimeout(timer);
  });

  const scene = placeIn(takes, position)?.take.scenes.at(-1);
  const mark = (): unknown =>
    send({ type: 'markMoment', watchedAt: timeShown(takes, playhead, hostNow()), scene: scene?.id });
  return (
    <div className="stack player">
      <div className="player-screen">
        <p>{frame?.hasPicture ? '' : t('Sound only')}</p>
        {frame && <FramePicture frame={frame} />}
      </div>
      <div className="player-track">
        <input
          type="range"
          aria-label={t('Place in the recording')}
          aria-valuetext={formatDuration(position)}
          max={Math.ceil(length / SECOND)}
          value={position >= length ? Math.ceil(length / SECOND) : Math.floor(position / SECOND)}
          onChange={({ target }) =>
            setPlayhead(playheadAt(Math.min(length, target.valueAsNumber * SECOND), since && hostNow()))
          }
        />
        {notes.map((note, index) => {
          const into = positionAt(takes, timeOf(note));
          if (into === undefined) return null;
          // biome-ignore lint/suspicious/noArrayIndexKey: a record's notes have no ids
          return <i key={index} title={wordsOf(note)} style={{ left: `${(100 * into) / length}%` }} />;
        })}
      </div>
      <SteeringRow
        watching={{ playhead, length }}
        onSteer={(action) => setPlayhead(steered(clip, playhead, action, hostNow()))}
      >
        {place.at === 'run' && <Action label={t('Mark this instant')} onPress={mark} />}
      </SteeringRow>
    </div>
  );
}
