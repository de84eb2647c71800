import { pick } from '../../support/pick';
import { people } from '../../support/rehearsal';

const sometimes = (dice) => dice.between(0, 2) === 0;
const upTo = (dice, most, make) => Array.from({ length: dice.between(0, most) }, (_, index) => make(index));

function randomBeat(dice, place) {
  const roles = upTo(dice, 2, (index) => ({
    id: `r${index}`,
    name: `Role ${index}`,
    isSecret: sometimes(dice),
    count: index === 0 && sometimes(dice) ? 2 : 1,
    isRest: index === 1 && sometimes(dice),
    knowsOthers: sometimes(dice),
    ...(index === 1 && { pairsWith: 'r0' }),
  }));
  const role = () => pick(dice, roles).id;
  const prompt = (index) => {
    const goesTo = pick(dice, ['scene', 'each', ...(roles.length > 0 ? ['role', 'shared'] : [])]);
    const seenBy = pick(dice, [
      'everyone',
      ...(goesTo === 'scene' ? [] : ['owner']),
      ...(roles.length > 0 ? ['allBut', 'allBut', 'only'] : []),
    ]);
    return {
      id: `q${index}`,
      label: `Prompt ${index}`,
      isAsked: sometimes(dice),
      deck: pick(dice, ['places', 'ours']),
      goesTo,
      role: ['role', 'shared'].includes(goesTo) ? role() : null,
      seenBy,
      hiddenFrom: seenBy === 'allBut' ? role() : null,
      ...(seenBy === 'only' && { shownTo: role() }),
      staysUp: sometimes(dice),
      endsScene: index === 1,
    };
  };
  const seconds = () => dice.between(10, 120);
  return {
    id: `b${place}`,
    title: `Beat ${place}`,
    note: 'For the leader',
    who: pick(dice, [
      ...['volunteers', 'everyone', 'oneStays'].map((kind) => ({ kind })),
      { kind: 'some', fewest: 2, most: dice.between(2, 4) },
      place > 0 ? { kind: 'same', beat: `b${dice.between(0, place - 1)}` } : { kind: 'volunteers' },
    ]),
    entrances: sometimes(dice)
      ? {
          begin: 1,
          firstSeconds: seconds(),
          waveSeconds: seconds(),
          waveSize: dice.between(1, 3),
          unwinds: place % 2 === 0,
        }
      : null,
    ...(sometimes(dice) ? {} : { roles, prompts: upTo(dice, 3, prompt) }),
    clock: {
      kind: pick(dice, ['up', 'down', 'down', 'hidden']),
      seconds: seconds(),
      wrapSeconds: sometimes(dice) ? 20 : null,
      finishItSeconds: sometimes(dice) ? seconds() : null,
    },
    repeats: {
      kind: pick(dice, ['once', 'once', 'times', 'everyone', 'open']),
      times: dice.between(1, 3),
      seconds: pick(dice, [null, 60]),
      keepsDeal: !sometimes(dice),
    },
    ...(sometimes(dice) && { vote: { among: pick(dice, ['players', 'answers']), answers: 'Yes\nNo' } }),
    reveals: sometimes(dice),
    flowsOn: place === 3,
    ...(place === 1 && {
      sheepskin: { isShown: sometimes(dice), role: roles[0]?.id, deck: pick(dice, [null, 'ours']) },
    }),
  };
}

export const probe = {
  opening: (dice) => ({
    players: people(dice.between(4, 9)),
    setup: {
      structure: {
        name: 'Made up',
        form: pick(dice, ['long', 'short']),
        beats: Array.from({ length: dice.between(2, 6) }, (_, place) => randomBeat(dice, place)),
        decks: [{ id: 'ours', name: 'Ours', cards: ['Custard', 'Gravy', 'Soup', 'Jam'] }],
      },
    },
  }),

  commands({ context }, dice) {
    const player = () => pick(dice, context.roster).id;
    const beat = () => pick(dice, context.structure.beats).id;
    const scene = dice.between(0, context.past.length);
    const rare = [
      { type: 'jump', beat: beat() },
      { type: 'addBeat', title: 'An extra' },
      { type: 'nextBeat' },
      { type: 'start' },
    ];
    const choice = dice.between(0, 2);
    if (context.current?.vote?.isCounted === false)
      return [{ type: 'vote', player: player(), choice }, { type: 'countHand', choice }, { type: 'clearHands' }];
    return [
      ...['signalWrap', 'reveal', 'callVote', 'sendOut', 'showRoom', 'callBack', 'drawTheRest'].map((type) => ({
        type,
      })),
      { type: 'addTime', seconds: pick(dice, [-30, 60]) },
      { type: 'give', slot: dice.between(0, 2), text: 'A shout' },
      { type: 'turnLine', to: pick(dice, [2, 3, 19]) },
      { type: 'redraw', slot: dice.between(0, 2) },
      { type: 'cast', players: [player(), player(), player()] },
      { type: 'giveRole', part: 0, to: player() },
      { type: 'callUp', who: player() },
      { type: 'tick', scene, who: player(), isOn: !sometimes(dice) },
      { type: 'jot', scene, text: 'The lighthouse' },
      { type: 'skip', beat: beat(), isSkipped: sometimes(dice) },
      ...(sometimes(dice) ? [pick(dice, [...rare, { type: 'again' }])] : []),
    ];
  },

  secretNames: ['a prompt', 'a secret role', 'the note', 'a ballot', 'the sheet'],

  secrets(state) {
    const { context } = state;
    const { current, roster } = context;
    if (!current || current.revealedIn !== null) return [];
    const { beat, slots, parts, players } = current;
    const changed = (name, changes, knownTo) => ({
      name,
      context: { ...context, current: { ...current, ...changes } },
      knownTo,
    });
    const isSecret = (id) => beat.roles.some((role) => role.id === id && role.isSecret);
    const holders = (id) => parts.filter(({ role }) => role === id).map(({ player }) => player);

    const prompts = slots.slice(-2).flatMap((secret) => {
      const { seenBy, role, hiddenFrom, shownTo } = beat.prompts.find(({ id }) => id === secret.prompt);
      if (seenBy === 'everyone' || !secret.text) return [];
      const others = roster.map(({ id }) => id).filter((id) => !holders(hiddenFrom).includes(id));
      const isShown = seenBy === 'allBut' && !isSecret(hiddenFrom) && state.matches('places.showingRoom');
      const knownTo = {
        owner: secret.player ? [secret.player] : holders(role),
        only: holders(shownTo),
        allBut: [...others, ...(isShown ? ['audience', 'operator'] : [])],
      }[seenBy];
      return changed(
        'a prompt',
        { slots: slots.map((slot) => (slot === secret ? { ...slot, text: 'Other' } : slot)) },
        knownTo,
      );
    });

    // A secret role changes places with someone who has none or is one of the rest, and its prompts go with it.
    const roleOf = (id) => beat.roles.find((role) => holders(role.id).includes(id));
    const one = players.find((id) => roleOf(id)?.isSecret && !roleOf(id).isRest);
    const other = players.find((id) => !roleOf(id) || roleOf(id).isRest);
    const swapped = (held) => ({ ...held, player: { [one]: other, [other]: one }[held.player] ?? held.player });
    const isARoles = (slot) => beat.prompts.some(({ id, goesTo }) => id === slot.prompt && goesTo === 'role');
    const sharers = [one, other].flatMap((id) => (roleOf(id)?.knowsOthers ? holders(roleOf(id).id) : []));
    const role = one &&
      other && { parts: parts.map(swapped), slots: slots.map((slot) => (isARoles(slot) ? swapped(slot) : slot)) };
    const { vote } = current;
    const ballots = Object.entries(vote?.isCounted === false ? vote.ballots : {}).map(([voter, choice]) =>
      changed('a ballot', { vote: { ...vote, ballots: { ...vote.ballots, [voter]: choice ? 0 : 1 } } }, [voter]),
    );
    const { holding } = current;
    const sheet = holding &&
      !beat.sheepskin.isShown && {
        holding: { ...holding, sheet: holding.sheet.map((card) => (card === 'yes' ? 'nay' : 'yes')) },
      };
    return [
      ...(sheet ? [changed('the sheet', sheet, [holding.holder, 'operator'])] : []),
      ...prompts,
      ...ballots,
      ...(role ? [changed('a secret role', role, [one, other, ...sharers])] : []),
      changed('the note', { beat: { ...beat, note: 'Other' } }, ['operator', 'remote']),
    ];
  },
};
