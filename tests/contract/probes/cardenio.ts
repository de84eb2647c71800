import { sheepskinLocation } from '../../../shared/activities/cardenio/sheepskin-location';
import { pick } from '../../support/pick';
import { people } from '../../support/rehearsal';

export const probe = {
  opening: (dice) => ({
    players: people(dice.between(4, 12)),
    setup: {
      plannedScenes: dice.between(1, 4),
      carrier: pick(dice, ['auto', 'printed', 'paper', 'laptop']),
      sheets: pick(dice, ['fresh', 'one', 'author']),
      showsAudience: pick(dice, [false, false, true]),
      startsOnRandomLine: pick(dice, [false, true]),
      callsFinishItself: pick(dice, [false, false, true]),
      hasThreeSecondRule: pick(dice, [false, true]),
      memento: pick(dice, [null, null, 'Is this a ladle?']),
      finishTime: pick(dice, [null, null, '23:00']),
    },
  }),

  commands({ context }, dice) {
    const player = () => pick(dice, context.roster).id;
    const character = () => pick(dice, context.characters).id;
    const roles = [1, 2, 3].map(() => ({ player: player(), character: character() }));
    const plain = ['drawCard', 'suggestAgain', 'signalWrap', 'endScene', 'startFight', 'startFight', 'callFinish'];
    // GO ends a fight, so it takes many for one in the Final to last its minute.
    const inFinal = context.nextWave ? Array(20).fill(context.fight ? 'callFinish' : 'startFight') : [];
    return [
      ...[...plain, ...inFinal, 'endFight', 'callVote', 'playOn', 'showPlace'].map((type) => ({ type })),
      { type: 'addTime', seconds: pick(dice, [-30, 60]) },
      { type: 'chooseCard', text: pick(dice, ['a bear is seen', pick(dice, context.setup.deck.cards).text]) },
      { type: 'configure', options: { ...context.setup, waveSize: dice.between(1, 2), finishTime: '23:30' } },
      { type: 'cast', roles, holder: roles[0].player },
      { type: 'turnLine', to: pick(dice, [context.line + 1, 19]) },
      { type: 'enter', player: player(), character: character() },
      { type: 'exit', player: player() },
      { type: 'claim', player: player(), character: character() },
      { type: 'nameFighters', fighters: [character(), character()], coward: character() },
      { type: 'jot', scene: context.scenes.length || 1, player: player(), text: 'They fled to the mill' },
      { type: 'remember', player: player(), text: 'My dukedom for a goat', isCorrection: true },
      { type: 'poison', thing: 'the wine', isPoisoned: true },
      { type: 'death', character: character(), killer: pick(dice, [null, player()]) },
      { type: 'raiseGhost', character: character() },
      { type: 'addCharacter', name: `Cousin ${context.characters.length}`, note: '', claimant: player() },
      { type: 'tagSarcastic', character: character(), isSarcastic: true },
      { type: 'vote', player: player(), isAye: pick(dice, [true, false]) },
      ...[true, false, false].map((isHurried) => ({ type: 'handOn', to: player(), isHurried })),
      { type: 'wedding', couple: [character(), character()] },
      ...[1, 2, 3, 4].map(() => ({ type: 'remember', player: player(), text: 'My kingdom for a goat' })),
    ];
  },

  secretNames: ['the line', 'the other lines', 'the cards to come', 'a remembered line'],

  secrets({ context }, moment) {
    const location = sheepskinLocation(context, moment);
    const readers = { paper: [], laptop: ['operator'], phone: [location.seat] }[location.on];
    const letIn = context.setup.showsAudience && location.on !== 'paper' ? ['audience'] : [];
    const other = (card) => (card === 'yes' ? 'nay' : 'yes');
    const withSheet = (changes) => ({
      ...context,
      sheet: context.sheet.map((card, index) => (changes(index + 1) ? other(card) : card)),
    });
    const unread = context.remembered.slice(context.linesRead);
    return [
      { name: 'the line', context: withSheet((line) => line === context.line), knownTo: [...readers, ...letIn] },
      { name: 'the other lines', context: withSheet((line) => line !== context.line), knownTo: [] },
      { name: 'the cards to come', context: { ...context, drawPile: context.drawPile.toReversed() }, knownTo: [] },
      ...unread.map((secret) => ({
        name: 'a remembered line',
        context: {
          ...context,
          remembered: context.remembered.map((line) => (line === secret ? { ...line, text: 'Other' } : line)),
        },
        // The record is opened only once the run is left or over, and must not lose a line that was never shown.
        knownTo: [secret.player, 'record'],
      })),
    ];
  },
};
