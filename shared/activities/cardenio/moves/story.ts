import * as z from 'zod';
import { SHARED_PHONE } from '../../../engine/moment';
import { refuse } from '../../../engine/ruling';
import { idSchema, isHere, type PlayerId } from '../../../people/roster';
import { askOne, askText } from '../../../stagecraft/questions';
import { typedText } from '../../../stagecraft/text-fields';
import { LONGEST_CARD } from '../../../util/limits';
import { sortBy } from '../../../util/lists';
import { roman } from '../../../util/text';
import { t } from '../../../words/words';
import { type Context, type Jotting, move, roleOnStage } from '../context';
import { rareUnless } from './questions';

/** How many of the latest scenes a line is offered for. Each of 200 phones is sent its own. */
const SCENES_OFFERED = { operator: 20, phone: 3 };

const lineBy = ({ story }: Context, scene: number, player: PlayerId | null = null): Jotting | undefined =>
  story.find((line) => line.scene === scene && line.player === player);

/** Each writer has one line for a scene, so nobody's line replaces another's. Empty text removes it. */
export const jot = move({
  fields: { scene: z.int().min(1), player: idSchema.optional(), text: typedText(LONGEST_CARD) },
  label: (_, { text }) => (text ? t('Jot the story') : t('Strike a line from the story')),
  // One who has gone on may still send the line that they were typing for an earlier scene.
  phone: ({ context }, seat, _, { scene }) =>
    seat !== SHARED_PHONE &&
    isHere(context.roster, seat) &&
    (!roleOnStage(context, seat) || scene !== context.scenes.length),
  ruling({ context }, { scene, player, text }) {
    if (scene > context.scenes.length) return refuse(() => t('That scene has not been played yet.'));
    if (player && context.roster.every(({ id }) => id !== player))
      return refuse(() => t('Only the players write a line.'));
    return text || lineBy(context, scene, player) ? null : refuse(() => t('Type something first.'));
  },
  effect(context, { scene, player = null, text }) {
    const others = context.story.filter((line) => line !== lineBy(context, scene, player));
    return { story: sortBy([...others, ...(text ? [{ scene, player, text }] : [])], (line) => [line.scene]) };
  },
  offers(state, _, seat) {
    const { context } = state;
    const scene = context.scenes.length - (seat && roleOnStage(context, seat) ? 1 : 0);
    if (scene === 0) return [];
    const textFor = (number: number): string => lineBy(context, number, seat)?.text ?? '';
    const count = Math.min(scene, SCENES_OFFERED[seat ? 'phone' : 'operator']);
    const scenes = Array.from({ length: count }, (_, index) => scene - count + index + 1).map((value) => ({
      value,
      label: roman(value),
      brings: { text: textFor(value) },
    }));
    const asks = [
      askText('text', t('What happened, or where did they make haste to?'), LONGEST_CARD, {
        hint: t('The next card shows the last line to the room, and the playbill keeps them all.'),
      }),
      askOne('scene', t('In scene'), scenes, { isAside: true }),
    ];
    const isLikely = seat !== undefined || !state.hasTag('playing');
    // During a fight, X is the key that ends the fight.
    return [
      {
        label: t('Jot the story'),
        ...(!context.fight && { key: 'X' }),
        submit: t('Keep this line'),
        with: { scene, text: textFor(scene) },
        asks,
        ...rareUnless(isLikely),
      },
    ];
  },
});
