import { pick } from '../../support/pick';
import { people } from '../../support/rehearsal';

export const probe = {
  opening: (dice) => ({
    players: people(dice.between(4, 18)),
    setup: { mode: pick(dice, ['guided', 'guided', 'free']) },
  }),

  commands({ context }, dice) {
    const player = () => pick(dice, context.roster).id;
    const character = () => pick(dice, ['raven', 'maiden', 'boy']);
    const line = context.lines.length + 1;
    const rare = [{ type: 'abandon' }, { type: 'setMode', mode: pick(dice, ['guided', 'free']) }, { type: 'finish' }];
    return [
      ...Object.values(context.playedBy).flatMap((id) => Array(3).fill({ type: 'respond', player: id })),
      { type: 'respond', player: player() },
      { type: 'turn', player: player() },
      { type: 'turn', player: context.due, text: 'The well ran dry.' },
      { type: 'deal' },
      { type: 'giveRole', role: character(), to: player() },
      { type: 'write', line: dice.between(1, line), text: 'A feather fell.' },
      { type: 'appear', hasAppeared: pick(dice, [true, false]) },
      { type: 'death', player: pick(dice, [player(), context.due]), victim: pick(dice, [character(), undefined]) },
      { type: 'nameVictim', victim: character() },
      { type: 'entitle', title: 'The Dry Well' },
      ...(dice.between(0, 3) === 0 ? rare : []),
    ];
  },

  secretNames: [],
  secrets: () => [],

  besideGo: (state) =>
    state.matches({ telling: 'guided' }) && state.context.lines.length >= 5
      ? { type: 'death', player: state.context.due }
      : null,
};
