import type { Filed } from '../../../library/shelf';
import type { Block, Plan } from '../plan/plan';
import { CARDENIO, drill, optional, planNamed, structure } from './shorthand';
import { closing, kept, pause, welcome } from './talks';

const cardenio: Block = { ...CARDENIO, give: 'shrink', minimumSeconds: 35 * 60 };

export const USUAL_PLAN: Plan = planNamed('Listening and scenes', [
  welcome(4),
  drill('zip-zap-zop'),
  optional(drill('five-things')),
  drill('mirrors'),
  drill('word-at-a-time'),
  pause(5),
  drill('half-life'),
  drill('open-scenes'),
  optional(drill('freeze-tag')),
  closing(6.5),
]);

/** Three lessons, of 90, 30 and 120 minutes with fourteen people or with no names, and a rehearsal of 120. */
export const READY_PLANS: Filed<Plan>[] = [
  { id: 'listening-and-scenes', data: USUAL_PLAN },
  {
    id: 'first-taste',
    data: planNamed('A first taste', [
      welcome(2.5),
      drill('zip-zap-zop'),
      optional(drill('yes-let-s')),
      drill('yes-and'),
      drill('i-am-a-tree'),
      closing(3),
    ]),
  },
  {
    id: 'towards-cardenio',
    data: planNamed('Towards Cardenio', [
      welcome(4),
      drill('sound-ball'),
      optional(drill('lead-with-the-body')),
      drill('yes-and'),
      drill('status-party'),
      optional(drill('story-spine')),
      optional(structure('sit-stand-lean')),
      pause(10),
      cardenio,
      closing(9.5),
    ]),
  },
  {
    id: 'rehearsal',
    data: {
      isRehearsal: true,
      ...planNamed('A troupe’s rehearsal', [
        kept('talk', 'Check in', 4, 'One sentence each: how are you, and what do you want to work on?'),
        drill('zip-zap-zop'),
        optional(drill('five-things')),
        cardenio,
        pause(10),
        structure('harold'),
        kept(
          'talk',
          'Notes',
          20,
          '',
          'Open the Notebook and press Give notes, to go through the evening scene by scene.',
        ),
      ]),
    },
  },
];
