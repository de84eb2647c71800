import { dequal } from 'dequal';
import type { ReactNode } from 'react';
import { blockFor, guestFor } from '../../../../shared/activities/workshop/plan/blocks';
import type { GameBlock } from '../../../../shared/activities/workshop/plan/plan';
import type { Guest } from '../../../../shared/engine/activity';
import { filledUp } from '../../../../shared/evening/guests';
import { t } from '../../../../shared/words/words';
import { useOperatorScreens } from '../../../operator/activity-screens';
import { DialogAction } from '../../../operator/kit/action';
import { useGuestGames } from '../../../operator/kit/guest-games';
import { useStageView } from '../../../operator/kit/stage-view';

interface Props {
  block: GameBlock;
  onChange(block: GameBlock): void;
}

function OwnForm({ block, usual, onChange }: Props & { usual: GameBlock['setup'] }): ReactNode {
  const { Setup } = useOperatorScreens(block.game);
  const games = useGuestGames();
  const { place } = useStageView();
  // A set-up that was imported may leave out what it does not change.
  const setup = { ...usual, ...block.setup };

  function change(changes: object): void {
    const changed = { ...setup, ...changes };
    // Another particular game brings its name and length.
    const game = games.find((one) => one.activity === block.game && dequal(one.setup, changes));
    const { title, words, seconds } = game ? blockFor(game) : block;
    onChange({ ...block, title, words, seconds, setup: changed });
  }

  return (
    <Setup
      setup={setup}
      players={filledUp(place.at === 'setup' ? place.players : [], 0)}
      guests={[]}
      onChange={change}
    />
  );
}

/** The game's own set-up form, for this block alone. */
export function GameSetup({ block, guests, onChange }: Props & { guests: Guest[] }): ReactNode {
  const guest = guestFor(block, guests);
  if (!guest?.usual) return null;
  const { title, usual } = guest;
  return (
    <div className="row">
      <DialogAction
        label={t('Set up this game')}
        title={t('{title}, in this block', { title: t(title) })}
        isWide
        hasDone
      >
        <OwnForm block={block} usual={usual.setup} onChange={onChange} />
      </DialogAction>
      <span className="hint">
        {block.setup ? t('It has a set-up of its own.') : t('It is played as it was last set up.')}
      </span>
    </div>
  );
}
