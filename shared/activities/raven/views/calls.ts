import type { Call } from '../../../engine/call';
import { listOf } from '../../../util/text';
import { t } from '../../../words/words';
import type { Raven, State } from '../context';
import { storyView } from './story';

/** The ring keeps its own turns, so nothing is said over the story. */
export function calls(state: State): Call<Raven['cue']>[] {
  const { phase, characters, ring, due, death } = storyView(state);
  switch (phase) {
    case 'dealing':
      return [
        { text: t('Form the ring.') },
        ...characters.map(({ player, role }) => ({
          text: player
            ? t(
                '{role, select, raven {{player} is the Raven Lord.} maiden {{player} is the Crow Maiden.} other {{player} is the Boy.}}',
                { player: player.name, role },
              )
            : '',
        })),
        {
          text: t('In this order: {players}.', { players: listOf(ring.map(({ name }) => name)) }),
          isInstruction: true,
        },
      ];
    case 'telling':
      return [{ cue: 'story-start', text: due ? t('{player} begins.', { player: due.name }) : t('Begin.') }];
    case 'lastRound':
      return [{ cue: 'last-round', text: `${death?.headline}. ${t('The last round.')}` }];
    case 'ended':
      return [{ text: t('The end.'), isForHouse: true }];
  }
}
