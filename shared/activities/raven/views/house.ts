import type { Moment, Sight } from '../../../engine/activity';
import { type Message, msg, t } from '../../../words/words';
import type { Phase, State } from '../context';
import { type AudienceView, storyView } from './story';

const HEADINGS: Partial<Record<Phase, Message>> = { dealing: msg('The tellers'), telling: msg('The story') };

/** A house sees the ring and who is speaking, without what each may say or where they must stand. */
export function audienceView(state: State, _: Moment, { isHouse }: Sight): AudienceView {
  const view = storyView(state);
  if (!isHouse) return view;
  const heading = HEADINGS[view.phase];
  return {
    ...view,
    heading: heading ? t(heading) : view.heading,
    characters: view.characters.map((one) => ({ ...one, lines: '', responds: '', opener: null, bar: null })),
    move: null,
    isProtected: false,
    death: view.death && { ...view.death, closer: null },
  };
}
