import { READY_PHRASES } from '../../../stagecraft/phrases';
import { cards, type Genre, parts } from './genre';

export const western: Genre = {
  // Not translated: it is ready material, which has a catalogue of its own.
  cast: {
    name: 'Western',
    characters: parts({
      'Sheriff Amos Tull': [
        'one week from retiring, for the ninth year',
        'rivals The Tumbleweed Kid',
        'loves Miss Odessa',
        'rivals Silas Crake',
      ],
      'Deputy Wick': ['keen as mustard, and afraid of horses', 'serves Sheriff Amos Tull', 'loves Josie Larkspur'],
      'Josie Larkspur': ['runs the ranch that everybody wants', 'rivals Silas Crake', 'is kin to Ma Larkspur'],
      'Silas Crake': ['owns the bank, and would like the rest', 'rivals Josie Larkspur', 'loves Miss Odessa'],
      'The Tumbleweed Kid': ['an outlaw, mostly by reputation', 'loves Josie Larkspur', 'rivals Deputy Wick'],
      'Miss Odessa': ['keeps the saloon, and a list', 'rivals Ma Larkspur'],
      'Doc Pennywhistle': ['doctor, barber and undertaker', 'loves Ma Larkspur'],
      'Ma Larkspur': ['has buried three husbands, two of them dead', 'is kin to Josie Larkspur'],
    }),
    spares: parts({
      'Preacher Boone': ['found religion, and somebody’s wallet', 'rivals Miss Odessa'],
      'Dusty Meg': ['has struck gold and forgotten where', 'rivals Silas Crake'],
      'Marshal Quintero': ['rode a long way with the wrong poster', 'rivals The Tumbleweed Kid'],
      'Miss Abernathy': ['the schoolteacher, and the best shot in town', 'loves Deputy Wick'],
      'Telegraph Ned': ['improves the messages as they pass', 'serves Silas Crake'],
      'The Stranger': ['is only passing through, and has been since spring', 'is kin to Sheriff Amos Tull'],
    }),
  },
  deck: {
    name: 'Western',
    lead: 'In which',
    first: { text: 'trouble rides into town', kind: 'An arrival' },
    final: { text: 'there is a wedding, or a showdown', kind: 'High noon' },
    cards: cards({
      'A bond': [
        'two rivals must share one campfire',
        'a badge is pinned on the least likely chest',
        'a hard heart softens at the barn dance',
        'an old partner calls in a favour',
      ],
      'A trouble': [
        'the last good well runs dry',
        'a familiar face turns up on a poster',
        'the railroad wants to come through the parlour',
        'the stagecoach arrives with nobody aboard',
      ],
      'A scheme': [
        'a robbery is rehearsed with beans and a tin cup',
        ['a jailbreak is planned within the jailer’s hearing', 3],
        'a worthless mine is made to glitter',
        ['a posse is raised from whoever is awake', 3],
      ],
      'A deed': [
        'the safe is opened, and holds the wrong thing',
        'an ambush is sprung a day early',
        'the ranch is staked on one hand of cards',
        'the herd is moved by night',
      ],
      'A falsehood': [
        'a coward is taken for a famous gun',
        'a miracle tonic finds a buyer',
        'two people hold the only deed',
        ['someone attends their own funeral', 3],
      ],
      'A rivalry': [
        ['two sheriffs are sworn in on one day', 3],
        'each has half a map, and no trust',
        'a feud outlives its reason',
        ['three people claim the same reward', 3],
      ],
    }),
  },
  phrases: READY_PHRASES.western,
};
