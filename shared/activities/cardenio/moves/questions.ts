import type * as z from 'zod';
import type { Option } from '../../../engine/offer';
import { nameIn } from '../../../people/roster';
import { words } from '../../../stagecraft/words';
import { unique } from '../../../util/lists';
import { billedName, type Context, type Role } from '../context';

export const someWords = (longest: number): z.ZodString => words(longest).min(1, 'Type something first.');

export const NOBODY: Option = { value: null, label: 'Nobody' };

/** Each character once, however many players have had it. */
export const charactersIn = (context: Context, roles: readonly { character: string }[]): Option[] =>
  unique(roles.map(({ character }) => character)).map((value) => ({ value, label: billedName(context, value) }));

/** Each player once, under their latest character. */
export const playersIn = (context: Context, roles: readonly Role[]): Option[] =>
  [...new Map(roles.map(({ player, character }) => [player, character]))].map(([value, character]) => ({
    value,
    label: `${billedName(context, character)} (${nameIn(context.roster, value)})`,
  }));

/** The whole cast, the nameless last. */
export const wholeCast = ({ characters }: Context): Option[] =>
  [...characters]
    .sort((a, b) => Number(a.isNameless) - Number(b.isNameless))
    .map(({ id, name, fate }) => ({ value: id, label: fate === 'alive' ? name : `${name} (${fate})` }));

export const rareUnless = (isLikely: boolean): { isRare?: true } => (isLikely ? {} : { isRare: true });
