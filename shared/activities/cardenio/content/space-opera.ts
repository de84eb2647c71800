import { READY_PHRASES } from '../../../stagecraft/phrases';
import { cards, type Genre, parts } from './genre';

export const spaceOpera: Genre = {
  // Not translated: it is ready material, which has a catalogue of its own.
  cast: {
    name: 'Space opera',
    characters: parts({
      'Captain Ione Marsh': [
        'decisive, and usually too soon',
        'loves Prince Tavish',
        'rivals The Regent Morvane',
        'is kin to Admiral Marsh',
      ],
      'Unit Nine': ['a robot on the verge of a feeling', 'serves Captain Ione Marsh', 'loves Juno Sprocket'],
      'Prince Tavish': ['heir to forty worlds, travelling as a cook', 'rivals The Regent Morvane'],
      'The Regent Morvane': ['is only minding the throne', 'is kin to Prince Tavish'],
      'Juno Sprocket': [
        'the engineer, who knows what that noise is',
        'serves Captain Ione Marsh',
        'rivals Dex Halloran',
      ],
      'Ambassador Oolu': ['learned our manners from one old novel', 'loves Admiral Marsh'],
      'Dex Halloran': ['a smuggler, loyal by the hour', 'serves The Regent Morvane', 'loves Captain Ione Marsh'],
      'Admiral Marsh': ['the captain’s mother, and her commander', 'is kin to Captain Ione Marsh'],
    }),
    spares: parts({
      'Ensign Pim': ['volunteers for everything', 'serves Admiral Marsh'],
      'The Oracle of Vesk': ['is always right, a day late', 'serves Prince Tavish'],
      'Doctor Zhao': ['has a sample that ought not to be humming', 'rivals Juno Sprocket'],
      'The Ship': ['has opinions, and controls the doors', 'rivals Unit Nine'],
      'Kestrel Vane': ['a bounty hunter who gets attached', 'rivals Dex Halloran'],
      'The Sleeper': ['was frozen for five minutes, six centuries ago', 'is kin to Ambassador Oolu'],
    }),
  },
  deck: {
    name: 'Space opera',
    lead: 'The episode where',
    first: { text: 'a distress call is answered', kind: 'A signal' },
    final: { text: 'two worlds are wed, or someone is lost to the stars', kind: 'The finale' },
    cards: cards({
      'A bond': [
        'two foes share one escape pod',
        'a polite gesture turns out to be a betrothal',
        'a machine asks what friendship is for',
        ['a stowaway joins the crew', 3],
      ],
      'A trouble': [
        ['there is air for all but one', 3],
        'orders arrive that nobody can obey',
        'the cargo hatches',
        'home is missing from the charts',
      ],
      'A scheme': [
        ['a mutiny is put on the agenda', 3],
        'the enemy’s uniforms nearly fit',
        ['a peace banquet hides a second purpose', 3],
        'the plan needs someone to be bait',
      ],
      'A deed': [
        'the forbidden lever is pulled',
        'the wrong prisoner is rescued',
        'first contact goes to the least qualified',
        'a short cut ends last Thursday',
      ],
      'A falsehood': [
        ['one of the crew is a copy', 3],
        ['the translator spares everyone’s feelings', 3],
        'an unarmed ship bluffs a fleet',
        'the log has been rewritten',
      ],
      'A rivalry': [
        'two people sit in the captain’s chair',
        'two flags are planted on one small moon',
        ['the prophecy fits several people', 3],
        'an insult must be settled by alien custom',
      ],
    }),
  },
  phrases: READY_PHRASES['space-opera'],
};
