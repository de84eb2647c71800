import type { Summary } from '../../../engine/activity';
import type { OrderItem } from '../../../engine/order';
import { nameIn, type PlayerId } from '../../../people/roster';
import { listOf } from '../../../util/text';
import { t } from '../../../words/words';
import { billing } from '../content/voices';
import { type Context, type State, voiceOf } from '../context';
import { clockOf, deathOf, following, headingOf } from './story';

const billed = (context: Context, id: PlayerId): string => billing(nameIn(context.roster, id), voiceOf(context, id));

export function summary(state: State): Summary {
  const { context } = state;
  const { due } = context;
  const isGuided = state.hasTag('guided') && due !== null;
  return {
    title: headingOf(state),
    detail: isGuided
      ? t(
          '{role, select, raven {{player}, the Raven Lord, is due} maiden {{player}, the Crow Maiden, is due} boy {{player}, the Boy, is due} other {{player}, the Chorus, is due}}',
          { player: nameIn(context.roster, due), role: voiceOf(context, due) },
        )
      : (deathOf(context)?.headline ?? t('Quoth the Raven')),
    timer: clockOf(context),
    on: isGuided ? [nameIn(context.roster, due)] : [],
  };
}

/** The story has no scenes to list, so this is only who speaks next. */
export function order(state: State): OrderItem[] {
  const { context } = state;
  const [next, ...later] = state.hasTag('guided') && context.due !== null ? following(context) : [];
  const step = { status: 'ahead', isStep: true } as const;
  const then =
    later.length > 0
      ? t('Then {players}', { players: listOf(later.slice(0, 2).map((id) => nameIn(context.roster, id))) })
      : undefined;
  if (next) return [{ ...step, title: billed(context, next), preview: then }];
  return state.matches('dealing') || state.matches('telling')
    ? [{ ...step, title: t('The last round'), preview: t('Once one of the three is killed') }]
    : [];
}
