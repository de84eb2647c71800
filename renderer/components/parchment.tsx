import type { ReactNode } from 'react';
import type { Phrase } from '../../shared/stagecraft/phrases';
import { t } from '../../shared/words/words';
import { Fit } from './fit';
import './parchment.css';

interface Props {
  phrase: Phrase | null;
  /** Missing when there is no next line. */
  onTurn: (() => unknown) | undefined;
  /** Otherwise it says how it is turned. */
  goTurns: boolean;
  /** The key that turns it too. */
  cap?: ReactNode;
}

/** A Sheepskin on the laptop. The whole of it turns the line, since the holder reaches for it in mid-scene. */
export function Parchment({ phrase, onTurn, goTurns, cap }: Props): ReactNode {
  return (
    <button type="button" className="parchment" tabIndex={-1} disabled={!onTurn} onClick={onTurn}>
      <Fit>
        <span className="parchment-words" dir="auto">
          {phrase?.words}
        </span>
        <span className="parchment-hint" dir="auto">
          {phrase?.hint}
        </span>
        {onTurn && !goTurns && <span className="parchment-hint hint">{t('Click here once you have spoken')}</span>}
      </Fit>
      {!goTurns && cap}
    </button>
  );
}
