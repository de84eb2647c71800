import { dequal } from 'dequal';
import { type AnyMachineSnapshot, getNextTransitions } from 'xstate';
import * as z from 'zod';
import { remembering } from '../util/remember';
import { msg, t } from '../words/words';
import { type Command, type Moment, type Seat, SHARED_PHONE } from './moment';
import type { Destination, Move, Variant } from './move';
import type { Offer, Question } from './offer';
import { type Ruling, refuse } from './ruling';
import type { GoStep } from './statechart';

type State = AnyMachineSnapshot;

/** What the stage asks of an activity's moves. All of it is derived from their table and the chart. */
export interface Rules {
  commandSchema: z.ZodType<Command>;
  /** What GO would do, or null once nothing is left. */
  next(state: State, moment: Moment): Command | null;
  labelOf(state: State, command: Command): string;
  phoneMay(state: State, command: Command, seat: Seat, moment: Moment): boolean;
  review(state: State, command: Command, moment: Moment): Ruling | null;
  offers(state: State, moment: Moment, seat?: Seat): Offer[];
  topicOf(command: Command, seat?: Seat): string | null;
  destinations(state: State): Destination[];
}

/** A player's phone acts as that player, whatever it says. */
export const fromSeat = <Sent extends Command>(command: Sent, seat: Seat | undefined): Sent =>
  seat === undefined || seat === SHARED_PHONE ? command : { ...command, player: seat };

/** The moves that the chart names in a state, and for each, whether it takes it without asking a guard. */
const eventsIn = remembering((state: State): ReadonlyMap<string, boolean> => {
  const events = new Map<string, boolean>();
  for (const { eventType, guard, target, actions } of getNextTransitions(state)) {
    const isSure = !guard && (target !== undefined || actions.length > 0);
    events.set(eventType, isSure && (events.get(eventType) ?? true));
  }
  return events;
});

/** A state's id begins with its parent's, so this puts the innermost first. */
const goStepsIn = remembering((state: State): GoStep[] =>
  Object.entries<{ go: GoStep[] } | undefined>(state.getMeta())
    .sort(([a], [b]) => b.length - a.length)
    .flatMap(([, meta]) => meta?.go ?? []),
);

const chartTakes = (state: State, command: Command, { now, wall }: Moment): boolean =>
  eventsIn(state).get(command.type) || state.can({ ...command, at: now, wall });

export function rulesOf(activity: string, table: object): Rules {
  const moves = new Map<string, Move>(Object.entries(table));
  const moveOf = ({ type }: Command): Move => {
    const move = moves.get(type);
    if (!move) throw new Error(`There is no move called “${type}”.`);
    return move;
  };
  const allMoves = [...moves];
  const phoneMoves = allMoves.filter(([, { phone }]) => phone);

  const rules: Rules = {
    // Built at the first move, so that start-up pays for no activity's.
    commandSchema: z.lazy(() => {
      const schemas = allMoves.map(([type, { fields }]) => z.object({ type: z.literal(type), ...fields }));
      return z.discriminatedUnion('type', schemas as [(typeof schemas)[number]]);
    }),
    next: remembering((state: State, moment: Moment): Command | null => {
      for (const { type, isWanted } of goStepsIn(state)) {
        if (isWanted?.(state, moment) === false) continue;
        const fields = moveOf({ type }).go?.(state, moment) as object | null | undefined;
        if (fields !== null && chartTakes(state, { type, ...fields }, moment)) return { type, ...fields };
      }
      return null;
    }),
    labelOf(state, command) {
      const { label } = moveOf(command);
      return typeof label === 'string' ? t(label) : label(state, command);
    },
    phoneMay: (state, command, seat, moment) => moveOf(command).phone?.(state, seat, moment, command) ?? false,
    review(state, command, moment) {
      const { ruling, notNow = msg('That cannot be done just now.') } = moveOf(command);
      if (chartTakes(state, command, moment)) return ruling?.(state, command, moment) ?? null;
      return refuse(() => (typeof notNow === 'string' ? t(notNow) : notNow(state)));
    },
    offers(state, moment, seat) {
      const inChart = eventsIn(state);
      const go = rules.next(state, moment);
      const all: Offer[] = [];
      for (const [type, move] of seat === undefined ? allMoves : phoneMoves) {
        if (!inChart.has(type)) continue;
        for (const variant of move.offers?.(state, moment, seat) ?? [{}]) {
          const offer = offerOf(type, move, variant, state, moment, seat);
          if (!offer) continue;
          if (type === go?.type && dequal(offer.command, go)) offer.isGo = true;
          all.push(offer);
        }
      }
      return all;
    },
    destinations: (state) => moves.get('jump')?.destinations?.(state) ?? [],
    topicOf(command, seat) {
      const { topic = JSON.stringify(command) } = moveOf(command);
      return typeof topic === 'function' ? topic(seat) : topic;
    },
  };

  function offerOf(
    type: string,
    move: Move,
    variant: Variant<Offer['command']>,
    state: State,
    moment: Moment,
    seat: Seat | undefined,
  ): Offer | null {
    const { id, with: known, asks = [], needsForm } = variant;
    const isOwnSeat = seat !== undefined && seat !== SHARED_PHONE && move.fields?.player !== undefined;
    if (isOwnSeat && (known?.player ?? seat) !== seat) return null;
    const command = Object.assign({}, known, isOwnSeat ? { player: seat, type } : { type });
    if (seat !== undefined && !rules.phoneMay(state, command, seat, moment)) return null;
    // The operator can allow a breach, and a player cannot.
    const barred = seat === undefined ? ['refused'] : ['refused', 'breach'];
    const isOpen = (whole: Command): boolean => !barred.includes(rules.review(state, whole, moment)?.kind ?? '');
    const open = (asks as Question[]).filter(({ field }) => !(isOwnSeat && field === 'player'));
    const narrowed = open.map((question) => {
      const isLastUnknown = open.every(({ field }) => field === question.field || field in command);
      if (question.kind !== 'one' || question.isAside || !isLastUnknown) return question;
      // One command serves for every answer, since each of 200 phones may have 40 to try.
      const trial: Command & Record<string, unknown> = { ...command };
      const options = question.options.filter(({ value }) => {
        trial[question.field] = value;
        return isOpen(trial);
      });
      return { ...question, options };
    });
    const isPossible =
      (open.length === 0 && !needsForm ? isOpen(command) : chartTakes(state, command, moment)) &&
      narrowed.every((question) => !('options' in question) || question.options.length > 0);
    if (!isPossible) return null;
    // Field by field, since spreading objects of so many shapes is several times slower.
    return {
      id: id === undefined ? `${activity}.${type}` : `${activity}.${type}.${id}`,
      activity,
      command,
      label: variant.label ?? rules.labelOf(state, command),
      asks: narrowed,
      detail: variant.detail,
      warning: variant.warning,
      submit: variant.submit,
      key: ('key' in variant ? variant : move).key,
      group: variant.group,
      isRare: ('isRare' in variant ? variant : move).isRare,
      isOn: variant.isOn,
      needsForm,
    };
  }

  return rules;
}
