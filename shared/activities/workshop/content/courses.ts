import { inLanguage } from '../../../words/words';
import type { Block, Plan } from '../plan/plan';
import { lasting } from '../teaching/sizing';
import { USUAL_CLASS, withThings } from '../teaching/suiting';
import { READY_DRILLS } from './drills';
import { drill, planNamed, structure } from './shorthand';
import { kept, pause } from './talks';

export interface ReadyCourse {
  id: string;
  name: string;
  about: string;
  weeks: Plan[];
}

interface WrittenWeek {
  title: string;
  /** For the room, at the start and at the end. */
  welcome: string;
  closing: string;
  /** For the leader. */
  aim: string;
  blocks: Block[];
  homework: string;
}

// Ready material is English, whatever the language is as it loads.
const taught = (id: string, minutes: number): Block =>
  inLanguage('en', () => lasting(drill(id), minutes * 60, USUAL_CLASS));
const BREAK = pause(5);

function weeksOf([opening, close]: [number, number], weeks: WrittenWeek[]): Plan[] {
  return weeks.map(({ title, welcome, closing, aim, blocks, homework }) => {
    const drills = blocks.map(({ drillId }) => READY_DRILLS.find(({ block }) => block.id === drillId));
    const plan = planNamed(title, [
      inLanguage('en', () => withThings(kept('talk', 'Welcome', opening, welcome, aim), drills)),
      ...blocks,
      kept('talk', 'Closing circle', close, closing),
    ]);
    return { ...plan, homework };
  });
}

const BEGINNERS: WrittenWeek[] = [
  {
    title: 'Play, and get it wrong',
    welcome: 'Nobody has to be funny. Look after your partner. You may sit out of anything, and need not say why.',
    aim: 'They should leave knowing every name, having failed cheerfully. Nobody is watched alone today. Ask about injuries and touch, and invite anyone to talk to you in private.',
    blocks: [
      taught('name-and-gesture', 8),
      taught('zip-zap-zop', 6),
      taught('one-two-three', 7),
      taught('anyone-who', 8),
      taught('yes-let-s', 5),
      taught('presents', 8),
      BREAK,
      taught('five-things', 7),
      taught('i-am-a-tree', 10),
      taught('word-at-a-time', 10),
      taught('advertising-agency', 6),
    ],
    closing: 'Name one mistake from today that you enjoyed.',
    homework:
      'Once this week, when you make a small slip, take a bow in your head. Notice what you usually do instead.',
  },
  {
    title: 'Listening',
    welcome: 'Who took a bow this week? Today you need no ideas of your own: your partner has all that you need.',
    aim: 'Last week took the fear out of mistakes. Now move their attention from themselves to a partner. The scenes are their first in front of the class, so give praise only.',
    blocks: [
      taught('name-and-gesture', 5),
      taught('pass-the-clap', 5),
      taught('sound-ball', 5),
      taught('mirrors', 11),
      taught('tell-my-story', 10),
      BREAK,
      taught('count-to-twenty', 6),
      taught('say-it-back', 9),
      taught('d147', 24), // Say It, Do It
    ],
    closing: 'Tell a partner from today one thing that they did which made it easy for you.',
    homework: 'In one conversation, let the other person finish before you think of your reply. What changes?',
  },
  {
    title: 'Yes, and',
    welcome:
      'What happened when you let someone finish? Today we take what we hear, agree that it is so, and add to it.',
    aim: 'They can hear an offer. Now they accept it and add one thing. Say that agreeing is about the fiction: a player may always refuse what they do not want to do.',
    blocks: [
      taught('red-ball', 6),
      taught('yes-let-s', 4),
      taught('yes-and', 11),
      taught('remember-when', 8),
      taught('yes-because', 7),
      taught('d133', 8), // Happy Accident
      BREAK,
      taught('wonderful-news', 7),
      taught('d155', 24), // First Day
    ],
    closing: 'Name an idea of yours that someone else made better.',
    homework:
      'Choose one daily task, such as making tea. Do it slowly, and then again with empty hands. Bring it with you.',
  },
  {
    title: 'Where are we?',
    welcome: 'Today we talk less. An unseen cup is an offer too, and we agree to it by leaving it where it is.',
    aim: 'Last week’s agreement, with things and places. They show their homework in Object Work. Ask the watchers what they saw before the players explain.',
    blocks: [
      taught('shake-out', 2),
      taught('whoosh', 5),
      taught('d145', 7), // With It, Without It
      taught('object-work', 9),
      taught('magic-clay', 8),
      taught('tour-guides', 9),
      BREAK,
      taught('build-a-room', 12),
      taught('silent-scene', 23),
    ],
    closing: 'Which unseen thing from today can you still picture, and who made it?',
    homework: 'Notice how three strangers walk or sit. Try each at home, kindly, and remember your favourite.',
  },
  {
    title: 'Who are we?',
    welcome:
      'Bring out the walk that you borrowed. Today a character is one choice of body, feeling or status, and no more.',
    aim: 'They have places, and now people to put in them. Start Lead with the Body from their homework. Steer away from accents and types, towards how this person feels about that one.',
    blocks: [
      taught('pass-the-face', 4),
      taught('sound-ball', 4),
      taught('lead-with-the-body', 8),
      taught('feelings-dial', 6),
      taught('status-party', 11),
      taught('hot-seat', 10),
      BREAK,
      taught('hitchhiker', 13),
      taught('d151', 19), // Hello and Goodbye
    ],
    closing: 'Which of someone else’s characters would you like to meet again?',
    homework:
      'Tell a film or a book that you love in four sentences: how things were, what happened, what came of it, how they are now.',
  },
  {
    title: 'What happens next?',
    welcome: 'Tell your neighbour your four sentences. Can they name it? Today each thing happens because of the last.',
    aim: 'Word at a Time is back from the first week: ask what is different now. When a story stalls, send them back to something that it already has.',
    blocks: [
      taught('word-association', 5),
      taught('mind-meld', 6),
      taught('word-at-a-time', 9),
      taught('story-spine', 11),
      taught('colour-and-advance', 10),
      BREAK,
      taught('string-of-pearls', 12),
      taught('interrupted-routine', 9),
      taught('d152', 13), // Pocket Tale
    ],
    closing: 'When did a story today seem to tell itself?',
    homework:
      'Watch the first minute of any scene in a film. How soon do you know who they are, where they are and how they feel?',
  },
  {
    title: 'Two-person scenes',
    welcome:
      'You have all the parts: listen, agree, be somewhere, be someone, let it matter. Today we put them together.',
    aim: 'Nothing is new today. Give each pair one thing that worked and one to try, in the words of earlier weeks. Ask whether they would like guests next week.',
    blocks: [
      taught('zip-zap-zop', 4),
      taught('five-things', 5),
      taught('three-line-scenes', 11),
      taught('same-boat', 9),
      taught('busy-hands', 9),
      taught('half-life', 3),
      BREAK,
      taught('complete-the-picture', 5),
      taught('open-scenes', 29),
    ],
    closing: 'Name one thing that you can do now and could not in the first week.',
    homework:
      'Choose one thing to give your partners next week, such as a name or a feeling. Invite a friend, if the class agreed to guests.',
  },
  {
    title: 'A first show',
    welcome: 'Today we play for each other, and for any guests. Your one job is to make someone else look good.',
    aim: 'Warm up on what they know, and let guests in at the break. Give no notes after it: use the time between scenes for applause and the next suggestion.',
    blocks: [
      taught('shake-out', 2),
      taught('samurai', 5),
      taught('i-am-a-tree', 6),
      taught('three-line-scenes', 8),
      kept(
        'talk',
        'How a show goes',
        5,
        'Come on gladly. Face the room. Clap for everyone. Bow together.',
        'Go through the three games, and practise the bow.',
      ),
      BREAK,
      structure('conducted-story'),
      structure('party-quirks'),
      taught('d148', 22), // The Bench
      structure('worlds-worst'),
    ],
    closing: 'Thank the person on your left for one moment from these eight weeks.',
    homework:
      'Go and see some improv, with someone from this class if you can. Look for the player who is helping most.',
  },
];

const CHILDREN: WrittenWeek[] = [
  {
    title: 'Our company',
    welcome: 'Three rules: be kind, be safe, have a go. Mistakes get a cheer. You may always watch for a while.',
    aim: 'Learn every name, and practise one signal for stopping that can be both seen and heard. Nobody is ever out, in any week.',
    blocks: [
      taught('name-and-gesture', 7),
      taught('walk-and-stop', 5),
      taught('zip-zap-zop', 5),
      taught('anyone-who', 7),
      BREAK,
      taught('yes-let-s', 5),
      taught('d114', 8), // Sleeping Dragon
      taught('machine', 7),
      taught('rainstorm', 4),
    ],
    closing: 'Say goodbye to your neighbour with their name and their movement.',
    homework: 'Teach Zip Zap Zop to someone at home, and cheer when they get it wrong.',
  },
  {
    title: 'Look and listen',
    welcome: 'Who remembers our three rules? Today we are detectives, who notice everything.',
    aim: 'Last week was all together. Today they work in pairs, which you choose, so that nobody is picked last. Praise the followers more than the leaders.',
    blocks: [
      taught('name-and-gesture', 4),
      taught('pass-the-clap', 4),
      taught('mirrors', 8),
      taught('three-changes', 6),
      taught('hidden-leader', 7),
      BREAK,
      taught('d129', 8), // Keeper of the Keys
      taught('complete-the-picture', 6),
      taught('d120', 5), // Ring of Rope
    ],
    closing: 'Tell us one good thing that you noticed someone else do.',
    homework: 'Find three things on your way home that you have never noticed before.',
  },
  {
    title: 'Say yes',
    welcome: 'What did you notice on your way home? Today every idea is a present: we say thank you, and add to it.',
    aim: 'They can notice an idea, and now they build on it. Saying yes is for pretending: in real life they may always say no. If a story turns to fighting, ask how else to get past.',
    blocks: [
      taught('whoosh', 5),
      taught('yes-let-s', 4),
      taught('presents', 6),
      taught('d134', 8), // The Shop That Has Everything
      BREAK,
      taught('i-am-a-tree', 9),
      taught('d133', 8), // Happy Accident
      taught('d139', 8), // The Expedition
    ],
    closing: 'Whose idea did you love today, and what did you add to it?',
    homework: 'Watch an animal, real or on a screen. How does it move, rest and eat? Be ready to show us.',
  },
  {
    title: 'Be somebody',
    welcome: 'Keep your animal a secret for now. Today we turn into other people, starting with how they move.',
    aim: 'Use their homework in Animal People. We invent people, and never copy anyone whom we know. The last game is their first in front of the class: a pair may bring a friend.',
    blocks: [
      taught('pass-the-face', 4),
      taught('d111', 3), // Seed to Tree
      taught('animal-people', 7),
      taught('feelings-dial', 5),
      taught('d144', 8), // Toyshop at Midnight
      BREAK,
      taught('whose-shoes-', 6),
      taught('d151', 15), // Hello and Goodbye
    ],
    closing: 'Wave goodbye as your character. Then shake them off, and say your own name.',
    homework: 'Draw one of your characters. Give them a name, and one thing that they want very much.',
  },
  {
    title: 'Make a story',
    welcome: 'Show your neighbour your drawing. A story is somebody who wants something, and the trouble on the way.',
    aim: 'Let the characters that they drew be the heroes of Story Spine. Ask “And because of that?” whenever a story jumps. Tell families about next week.',
    blocks: [
      taught('d124', 7), // All Aboard
      taught('d138', 10), // Step into the Story
      taught('story-spine', 8),
      BREAK,
      taught('fortunately-unfortunately', 6),
      taught('three-pictures', 9),
      taught('d153', 8), // Third Time Lucky
    ],
    closing: 'What was the best trouble in any story today?',
    homework:
      'Ask someone at home to tell you an old tale, and tell it back. Invite them to the second half of next week.',
  },
  {
    title: 'Our show',
    welcome: 'Today we share our games. A show is the same as playing, with friends watching.',
    aim: 'Try the new game before the break, and let families in during it. Anyone who would rather not perform can collect suggestions or lead the clapping.',
    blocks: [
      taught('shake-out', 2),
      taught('zip-zap-zop', 4),
      taught('holiday-slides', 9),
      kept(
        'talk',
        'Players and watchers',
        5,
        'Players face the front and speak up. Watchers are still, and then clap hard.',
        'Practise coming on, and the bow.',
      ),
      BREAK,
      taught('i-am-a-tree', 7),
      taught('d152', 13), // Pocket Tale
      taught('machine', 5),
      kept('talk', 'The bow', 3, 'One line, one breath, one bow.'),
    ],
    closing: 'Tell the person beside you one thing that they are good at.',
    homework: 'Teach your favourite game to a friend who was not here.',
  },
];

/** Each week is 90 minutes, or 60 for children, with fourteen people or with no names. */
export const READY_COURSES: ReadyCourse[] = [
  {
    id: 'beginners',
    name: 'Eight weeks for beginners',
    about: 'From a first game to a first show, in lessons of 90 minutes.',
    weeks: weeksOf([5, 5], BEGINNERS),
  },
  {
    id: 'children',
    name: 'Six weeks for children of 8 to 12',
    about: 'From learning names to a show for families, in lessons of an hour.',
    weeks: weeksOf([3, 4], CHILDREN),
  },
];

const TAUGHT = READY_COURSES.flatMap(({ weeks }) =>
  weeks.flatMap(({ blocks }) => blocks.map(({ drillId }) => drillId)),
);

/** How early the ready courses teach a drill, if they do. A draft orders its drills as they would. */
export const placeInCourses = (drillId: string): number | undefined =>
  TAUGHT.includes(drillId) ? TAUGHT.indexOf(drillId) : undefined;
