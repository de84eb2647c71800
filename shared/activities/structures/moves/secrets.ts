import { refuse } from '../../../engine/ruling';
import { idSchema, nameIn } from '../../../people/roster';
import { namesOf } from '../../../stagecraft/company';
import { askOne } from '../../../stagecraft/questions';
import { listOf } from '../../../util/text';
import { msg, t } from '../../../words/words';
import { type Context, move, type Scene } from '../context';
import { guessersIn, nextToCall } from '../secrets';

const guessers = (context: Context): string =>
  listOf(namesOf(context, context.current ? guessersIn(context.current) : []));

export const secrets = {
  sendOut: move({ label: ({ context }) => t('Send {guessers} out', { guessers: guessers(context) }) }),
  showRoom: move({ label: msg('Show the room the secret') }),
  callBack: move({
    label: ({ context }) => t('Clear the screen, and call {guessers} back', { guessers: guessers(context) }),
  }),

  callUp: move({
    fields: { who: idSchema },
    label: ({ context }, { who }) => t('Call {player} to the laptop', { player: nameIn(context.roster, who) }),
    isRare: true,
    ruling: ({ context }, { who }) =>
      context.current?.players.includes(who) ? null : refuse(() => t('They are not in this scene.')),
    effect: ({ calledUp }, { who }) => ({ calledUp: [...calledUp.filter((id) => id !== who), who] }),
    go({ context }, moment) {
      const who = nextToCall(context, moment);
      return who ? { who } : null;
    },
    offers({ context: { current, roster } }) {
      const options = (current?.players ?? []).map((value) => ({ value, label: nameIn(roster, value) }));
      return [
        {
          label: t('Call someone to the laptop'),
          asks: [askOne('who', t('Who needs to see their secret?'), options)],
        },
      ];
    },
    topic: 'go',
  }),

  reveal: move({
    label: msg('Reveal all'),
    key: 'R',
    effect({ past, current }, { at }) {
      const revealed = (scene: Scene): Scene => ({
        ...scene,
        revealedIn: scene.revealedIn ?? past.length,
        endedAt: scene.endedAt ?? at,
      });
      return { past: past.map(revealed), current: current && revealed(current) };
    },
  }),
};
