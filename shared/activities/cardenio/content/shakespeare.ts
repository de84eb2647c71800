import { READY_PHRASES } from '../../../stagecraft/phrases';
import { cards, type Genre, parts } from './genre';

export const shakespeare: Genre = {
  // Not translated: it is ready material, which has a catalogue of its own.
  cast: {
    name: 'Shakespeare',
    characters: parts({
      Cardenio: [
        'a young noble, of two minds about everything',
        'loves Lucinda',
        'rivals Don Fernando',
        'is kin to Signor Claudius',
      ],
      Hossberry: ['his servant, with an eye on every purse', 'serves Cardenio', 'rivals Sadwell'],
      Lucinda: ['open-hearted, and adored on all sides', 'loves Cardenio', 'rivals Theodora'],
      'Don Fernando': ['a young duke, and a rival for Lucinda', 'loves Lucinda', 'rivals Cardenio'],
      Theodora: ['clear-eyed, and once promised to Fernando', 'loves Don Fernando'],
      'Don Xavier': ['an aged knight, kind and confused', 'serves Theodora', 'rivals Signor Claudius'],
      Sadwell: ['his squire, who would rather sit down', 'serves Don Xavier'],
      'Signor Claudius': ['Cardenio’s father, doting and ambitious', 'is kin to Cardenio', 'serves Don Fernando'],
    }),
    spares: parts({
      'Friar Anselm': ['keeps every secret but his own', 'serves Lucinda'],
      'Dame Peverel': ['an innkeeper who has heard it all', 'loves Hossberry'],
      'Captain Brazos': ['home from a war that nobody recalls', 'rivals Don Xavier', 'loves Theodora'],
      Mirabel: ['a fool, and the wisest in the house', 'serves Don Fernando'],
      'Doctor Quill': ['has a potion for it, whatever it is', 'rivals Friar Anselm'],
      'The Widow Orsola': ['rich, bored and dangerous', 'loves Signor Claudius'],
    }),
  },
  deck: {
    name: 'Shakespeare',
    lead: 'In which',
    first: { text: 'a grievance is aired', kind: 'A grievance' },
    final: { text: 'there is a wedding, or a death', kind: 'The end' },
    cards: cards({
      'A bond': [
        'two strangers swear to be as kin',
        'an old friendship is put to the sword',
        'love is declared to the wrong person',
        ['a servant finds a better master', 3],
        'sworn enemies find a common cause',
        'a promise is handed back',
      ],
      'A trouble': [
        'an old trouble grows worse',
        'a letter arrives too late',
        'a debt falls due at the worst of hours',
        'someone long thought lost comes home',
        'an omen is read, and read badly',
        'a banishment is pronounced',
      ],
      'A scheme': [
        'a plot is hatched by candlelight',
        'a disguise seems a fine idea',
        'an elopement is arranged',
        'revenge is planned to the smallest detail',
        'a reluctant accomplice is won over',
        'a test of faithfulness is devised',
      ],
      'A deed': [
        'a plan succeeds, to everyone’s regret',
        'a trap closes on the one who set it',
        ['a rescue is attempted', 3],
        ['all goes well until a servant helps', 3],
        ['a secret meeting has one guest too many', 3],
        'something precious is stolen',
      ],
      'A falsehood': [
        'a falsehood is told, and believed',
        'a small lie needs a larger one',
        ['the innocent are accused', 3],
        'someone feigns madness rather well',
        'flattery opens a locked door',
        'a death is falsely reported',
      ],
      'A rivalry': [
        ['two suitors call at the same hour', 3],
        ['one inheritance has several heirs', 3],
        'a wager gets out of hand',
        ['everyone wants the same ring', 3],
        ['two claim the credit for one deed', 3],
        ['there is but one horse, and all must flee', 3],
      ],
    }),
  },
  phrases: READY_PHRASES.shakespeare,
};
