import type { PlayedScene } from '../../../engine/activity';
import { BETWEEN_SCENES, type Floor, lastOn } from '../../../engine/floor';
import type { State } from '../context';

export function scenes({ context: { docket, open } }: State): PlayedScene[] {
  const verdicts = docket.map(({ winner }) => (winner ? `The ${winner} won` : 'A mistrial'));
  return [...docket, ...(open ? [open] : [])].map(({ judge, hands }, index) => ({
    id: `case-${index + 1}`,
    title: `Case ${index + 1}`,
    card: verdicts[index] ?? '',
    cast: [
      { player: judge, part: 'Judge' },
      { player: hands.defence.attorney, part: 'Defence' },
      { player: hands.prosecution.attorney, part: 'Prosecution' },
    ],
  }));
}

/** Anyone may be called as a witness. */
export const floor = (state: State): Floor => (state.context.open ? lastOn(scenes(state)) : BETWEEN_SCENES);
