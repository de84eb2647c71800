import { READY_PHRASES } from '../../../stagecraft/phrases';
import { cards, type Genre, parts } from './genre';

export const noir: Genre = {
  // Not translated: it is ready material, which has a catalogue of its own.
  cast: {
    name: 'Film noir',
    characters: parts({
      'Frank Mallory': [
        'a private eye, three months behind with the rent',
        'loves Vivian Sable',
        'rivals Mister Alabaster',
        'rivals Lieutenant Okafor',
      ],
      'Dot Kowalski': ['his secretary, who solves the cases', 'serves Frank Mallory', 'rivals Vivian Sable'],
      'Vivian Sable': ['a widow since Tuesday, and bearing up', 'rivals Ruby Delacroix'],
      'Mister Alabaster': ['owns the docks, and grows orchids', 'loves Vivian Sable'],
      Knuckles: ['his hired muscle, a poet at heart', 'serves Mister Alabaster', 'loves Dot Kowalski'],
      'Lieutenant Okafor': ['the last honest cop, and tired of it', 'rivals Councillor Finch', 'loves Ruby Delacroix'],
      'Ruby Delacroix': ['sings at the Blue Heron, and listens', 'loves Frank Mallory'],
      'Councillor Finch': ['for sale, at a reasonable price', 'serves Mister Alabaster'],
    }),
    spares: parts({
      'Lenny the Ear': ['sells every secret twice', 'serves Lieutenant Okafor'],
      'Scoop Moreno': ['writes the headline first', 'rivals Councillor Finch'],
      'Doctor Voss': ['asks no questions, and has no licence', 'serves Mister Alabaster'],
      'Old Mrs Sable': ['holds the purse and the grudges', 'is kin to Vivian Sable'],
      'Sal the Cabbie': ['has followed that car before', 'serves Frank Mallory'],
      'The Twin': ['whose, nobody is sure', 'is kin to Ruby Delacroix'],
    }),
  },
  deck: {
    name: 'Film noir',
    lead: 'The night that',
    first: { text: 'a client walks in with half a story', kind: 'A case' },
    final: { text: 'someone gets married, or gets what is coming', kind: 'The last reel' },
    cards: cards({
      'A bond': [
        'an old flame asks for a light',
        'two enemies need the same alibi',
        'somebody trusts somebody, against advice',
        'a debt from the war is repaid',
      ],
      'A trouble': [
        'the only witness leaves town',
        'a photograph comes under the door',
        'the body is not where it was left',
        'the telephone rings in an empty office',
      ],
      'A scheme': [
        ['the perfect crime acquires a third partner', 3],
        'a scapegoat is chosen over dinner',
        'an insurance policy is read very closely',
        'a blackmailer is blackmailed',
      ],
      'A deed': [
        'two identical suitcases change hands',
        ['a search is interrupted by the owner', 3],
        'the getaway car will not start',
        'the wrong person is followed home',
      ],
      'A falsehood': [
        ['three people confess to one crime', 4],
        'an alibi is a little too good',
        'the jewels turn out to be glass',
        'somebody answers to the wrong name',
      ],
      'A rivalry': [
        ['everyone bids for the same locked box', 3],
        'the second-in-command tries the big chair',
        ['two detectives find they have one client', 3],
        'there is one ticket left for the dawn boat',
      ],
    }),
  },
  phrases: READY_PHRASES.noir,
};
