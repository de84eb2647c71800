import type * as z from 'zod';
import type { Option } from '../../../engine/offer';
import { nameIn } from '../../../people/roster';
import { typedText } from '../../../stagecraft/text-fields';
import { unique } from '../../../util/lists';
import { t } from '../../../words/words';
import { type Context, nameOnStage, type Role } from '../context';

export const requiredText = (longest: number): z.ZodString =>
  typedText(longest).min(1, { error: () => t('Type something first.') });

export const nobody = (): Option => ({ value: null, label: t('Nobody') });

/** Each of the deck's cards once: shown in the reader's words, and sent in those that the play has. */
export function cardsToPick(
  { setup: { deck }, untoldCards = deck.cards }: Context,
  most?: number,
): { value: string; label: string }[] {
  const labels = new Map(
    untoldCards.slice(0, most).map(({ text }, place) => [text.trim(), deck.cards[place]?.text ?? '']),
  );
  return [...labels].flatMap(([value, label]) => (value ? { value, label: label.trim() } : []));
}

/** Each character once, however many players have had it. */
export const charactersIn = (context: Context, roles: readonly { character: string }[]): Option[] =>
  unique(roles.map(({ character }) => character)).map((value) => ({ value, label: nameOnStage(context, value) }));

/** Each player once, under their latest character. */
export const playersIn = (context: Context, roles: readonly Role[]): Option[] =>
  [...new Map(roles.map(({ player, character }) => [player, character]))].map(([value, character]) => ({
    value,
    label: `${nameOnStage(context, character)} (${nameIn(context.roster, value)})`,
  }));

/** The whole cast, the nameless last. */
export const wholeCast = ({ characters }: Context): Option[] =>
  [...characters]
    .sort((a, b) => Number(a.isNameless) - Number(b.isNameless))
    .map(({ id, name, fate }) => ({
      value: id,
      label:
        fate === 'alive'
          ? name
          : t('{fate, select, ghost {{character} (ghost)} other {{character} (dead)}}', { fate, character: name }),
    }));

export const rareUnless = (isLikely: boolean): { isRare?: true } => (isLikely ? {} : { isRare: true });
