import { refuse } from '../../../engine/ruling';
import { idSchema, nameIn } from '../../../people/roster';
import { namesOf } from '../../../stagecraft/company';
import { askOne } from '../../../stagecraft/questions';
import { listOf } from '../../../util/text';
import { msg } from '../../../words/words';
import { type Context, move, type Scene } from '../context';
import { guessersIn, nextToCall } from '../secrets';

const guessers = (context: Context): string =>
  listOf(namesOf(context, context.current ? guessersIn(context.current) : []));

export const secrets = {
  sendOut: move({ label: ({ context }) => `Send ${guessers(context)} out` }),
  showRoom: move({ label: msg('Show the room the secret') }),
  callBack: move({ label: ({ context }) => `Clear the screen, and call ${guessers(context)} back` }),

  callUp: move({
    fields: { who: idSchema },
    label: ({ context }, { who }) => `Call ${nameIn(context.roster, who)} to the laptop`,
    isRare: true,
    ruling: ({ context }, { who }) =>
      context.current?.players.includes(who) ? null : refuse('They are not in this scene.'),
    effect: ({ calledUp }, { who }) => ({ calledUp: [...calledUp.filter((id) => id !== who), who] }),
    go({ context }, moment) {
      const who = nextToCall(context, moment);
      return who ? { who } : null;
    },
    offers({ context: { current, roster } }) {
      const options = (current?.players ?? []).map((value) => ({ value, label: nameIn(roster, value) }));
      return [
        {
          label: 'Call someone to the laptop',
          asks: [askOne('who', 'Who needs to see their secret?', options)],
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
