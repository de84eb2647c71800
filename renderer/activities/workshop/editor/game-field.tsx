import type { ReactNode } from 'react';
import {
  blockFor,
  guestFor,
  titleOf,
  usualSecondsOf,
  withTimesOf,
} from '../../../../shared/activities/workshop/plan/blocks';
import type { GameBlock } from '../../../../shared/activities/workshop/plan/plan';
import type { Guest } from '../../../../shared/engine/activity';
import type { ListedGame } from '../../../../shared/evening/guests';
import { isPartOf } from '../../../../shared/library/likeness';
import { t } from '../../../../shared/words/words';
import { SelectField } from '../../../operator/kit/fields/fields';
import { useGuestGames } from '../../../operator/kit/guest-games';

interface Props {
  block: GameBlock;
  guests: Guest[];
  onChange(block: GameBlock): void;
}

const keyOf = ({ activity, id }: ListedGame): string => `${activity}/${id}`;
const OWN_SETUP = 'own/setup';

/** An activity as it was last set up, or one particular game, which brings its name and length. */
export function GameField({ block, guests, onChange }: Props): ReactNode {
  const games = useGuestGames();
  const { setup, ...plain } = block;
  const same = games.find((game) => game.activity === block.game && isPartOf(game.setup, setup));
  const value = same ? keyOf(same) : setup ? OWN_SETUP : block.game;
  // A copy of a ready game has its name.
  const labelOf = ({ title, focus }: ListedGame): string =>
    games.filter((game) => game.title === title).length > 1 ? `${title} (${focus})` : title;
  const options = [
    ...guests.map(({ id, title }) => ({ value: id, label: t(title) })),
    ...games.map((game) => ({ value: keyOf(game), label: labelOf(game) })),
  ];
  const unlisted = guestFor(block, guests)
    ? t('{title} (set up for this block)', { title: titleOf(block, guests) })
    : t('Choose a game');

  function choose(key: string): void {
    const game = games.find((one) => keyOf(one) === key);
    const { id, notes, give, minimumSeconds, score, effects, showsClock } = block;
    const staging = { ...(score && { score }), ...(effects && { effects }), ...(showsClock && { showsClock }) };
    if (game) onChange(withTimesOf(block, { ...blockFor(game), id, notes, give, minimumSeconds, ...staging }));
    else {
      const seconds = usualSecondsOf(guests.find((guest) => guest.id === key)) ?? block.seconds;
      onChange({ ...plain, ...(setup && { title: '', words: '' }), game: key, seconds });
    }
  }

  return (
    <SelectField
      label={t('Game')}
      value={value}
      options={options.some((one) => one.value === value) ? options : [{ value, label: unlisted }, ...options]}
      onChange={choose}
    />
  );
}
