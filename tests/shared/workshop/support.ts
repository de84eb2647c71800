import { activities } from '../../../shared/activities';
import { workshop } from '../../../shared/activities/workshop';
import { READY_PLANS } from '../../../shared/activities/workshop/content/plans';
import {
  drillBlock,
  inTurn,
  newBlock,
  numbered,
  together,
  turnsBlock,
} from '../../../shared/activities/workshop/plan/blocks';
import { secondsOf } from '../../../shared/activities/workshop/timing/lengths';
import { shelvesOf } from '../../../shared/documents/library';
import { gamesOf, guestsOf } from '../../../shared/evening/guests';
import { withCopies } from '../../../shared/library/copies';
import { NO_DOCUMENTS } from '../../../shared/library/shelf';
import { sum } from '../../../shared/util/lists';
import { pick } from '../../support/pick';
import { people, Rehearsal } from '../../support/rehearsal';

export const GUESTS = guestsOf(workshop, activities);
/** With copies of the ready material that it names, as a run would take it. */
export const whole = (value, library = NO_DOCUMENTS) => withCopies(value, shelvesOf(activities), library);
export const GAMES = whole(gamesOf(GUESTS, NO_DOCUMENTS));
export const WHOLE_PLANS = whole(READY_PLANS.map(({ data }) => data));
export const MIN = 60_000;
const SIX_PM = new Date(2026, 0, 10, 18).getTime();

export const talk = (title, minutes, fields = {}) => ({
  ...newBlock('talk', minutes * 60),
  title,
  give: 'keep',
  ...fields,
});
export const shrinks = (minutes) => ({ give: 'shrink', minimumSeconds: minutes * 60 });
export const mirrors = (fields = {}) =>
  drillBlock({ title: 'Mirrors', groupSize: 2, rounds: 3, steps: inTurn(90), ...fields });
export const scenes = (fields = {}) => turnsBlock({ title: 'Scenes', ...fields });
export const planOf = (blocks, finishTime = null) => ({
  name: 'Tuesday',
  startTime: finishTime && '18:00',
  finishTime,
  blocks: numbered(blocks),
});

export function rehearse(blocks, { heads = 14, finishTime = null, startedAt = SIX_PM, ...options } = {}) {
  const setup = { plan: planOf(blocks, finishTime) };
  return new Rehearsal(workshop, { players: people(heads), setup, startedAt, ...options });
}

export const secondsOfAll = (blocks, heads) => sum(blocks.map((block) => secondsOf(block, heads)));
export const groupsOn = ({ audience }) => audience.present.groups.map(({ members }) => members.map(({ id }) => id));
export const pairsIn = (groups) =>
  groups.flatMap((group) => group.flatMap((a) => group.filter((b) => a < b).map((b) => `${a}+${b}`)));
export const itemCalled = (rehearsal, title) => rehearsal.operator.ahead.find((row) => row.title === title).id;

export function randomBlock(dice, kinds = ['drill', 'drill', 'turns', 'talk', 'talk', 'break', 'note', 'heading']) {
  const kind = pick(dice, kinds);
  const words = { title: `Block ${dice.between(1, 999)}`, words: 'For the room', notes: 'For the leader' };
  if (kind === 'note' || kind === 'heading') return { ...newBlock(kind), ...words };
  const timed = {
    ...words,
    give: pick(dice, ['keep', 'shrink', 'shrink', 'optional']),
    minimumSeconds: dice.between(0, kind === 'turns' ? 90 : 400),
    runsOn: dice.between(0, 3) === 0,
  };
  const explainSeconds = pick(dice, [0, 45]);
  if (kind === 'turns') {
    const [playSeconds, notesSeconds] = [dice.between(20, 150), dice.between(0, 90)];
    return turnsBlock({ ...timed, explainSeconds, groupSize: dice.between(1, 4), playSeconds, notesSeconds });
  }
  if (kind !== 'drill') return { ...newBlock(kind, dice.between(30, 600), GUESTS), ...timed };
  return drillBlock({
    ...timed,
    explainSeconds,
    groupSize: pick(dice, [0, 2, 2, 3]),
    rounds: dice.between(1, 4),
    roundPercent: pick(dice, [100, 100, 50, 70]),
    steps: pick(dice, [inTurn(dice.between(10, 120)), [together(dice.between(10, 300))]]),
  });
}

export const randomBlocks = (dice, kinds) => Array.from({ length: dice.between(2, 8) }, () => randomBlock(dice, kinds));
