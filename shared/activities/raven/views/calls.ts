import type { Call } from '../../../engine/call';
import { listOf } from '../../../util/text';
import { theVoice } from '../content/voices';
import type { Raven, State } from '../context';
import { storyView } from './audience';

/** The ring keeps its own turns, so nothing is said over the story. */
export function calls(state: State): Call<Raven['cue']>[] {
  const { phase, characters, ring, due, death } = storyView(state);
  switch (phase) {
    case 'dealing':
      return [
        { text: 'Form the ring.' },
        ...characters.map(({ player, role }) => ({ text: player ? `${player.name} is ${theVoice(role)}.` : '' })),
        { text: `In this order: ${listOf(ring.map(({ name }) => name))}.`, isInstruction: true },
      ];
    case 'telling':
      return [{ cue: 'story-start', text: due ? `${due.name} begins.` : 'Begin.' }];
    case 'lastRound':
      return [{ cue: 'last-round', text: `${death?.headline}. The last round.` }];
    case 'ended':
      return [{ text: 'The end.', isForHouse: true }];
  }
}
