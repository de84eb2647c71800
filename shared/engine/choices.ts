import { type Dice, diceFrom, type RandomState } from './random';

/** What was chosen for one entry of the journal, in order, as plain data. */
export type Chosen = [name: string, value: unknown][];

/** Stands for what the first release chose, since its journals did not say. */
// Not translated: it is stored.
export const AS_RELEASED = 'as 0.1.0 chose';

/** `earlier` lists every answer that the question has had in this run, even those that were undone. */
type ChooserDice<Value> = Dice & { earlier(): Value[] };

/** `Choices` lists the questions that an activity's rules ask. A chooser answers one, and may roll for it. */
export type Choosers<Choices> = {
  [Name in keyof Choices]: Choices[Name] extends (...given: infer Given) => infer Value
    ? (dice: ChooserDice<Value>, ...given: Given) => Value
    : never;
};

/** What the journals of release 0.1.0 still need. */
export interface Released<Setup, Choices> {
  defaults: Partial<Setup>;
  choosers: Choosers<Choices>;
}

type AnyChoosers = Record<string, (dice: ChooserDice<unknown>, ...given: unknown[]) => unknown>;
type AnyChoices = Record<string, (...given: unknown[]) => unknown>;

interface Chooser {
  id: string;
  choosers: object;
  released?: { choosers: object } | undefined;
}

/** Answers the rules' questions for one entry: from the journal when it is replayed, and afresh when it is new. */
export class Decisions {
  /** What was chosen afresh, for the journal. */
  readonly made: Chosen = [];
  private readonly kept: Chosen | typeof AS_RELEASED | null;

  constructor(
    kept: Chosen | typeof AS_RELEASED | null,
    private readonly before: Chosen = [],
  ) {
    this.kept = Array.isArray(kept) ? [...kept] : kept;
  }

  /** Runs `step` with the activity's `choose`. Returns its result, and the generator's state after it. */
  during<Result>(activity: Chooser, random: RandomState, step: (choose: AnyChoices) => Result): [Result, RandomState] {
    const { kept } = this;
    const choosers = (kept === AS_RELEASED ? activity.released?.choosers : activity.choosers) as AnyChoosers;
    // Not translated: it is stored.
    const diceName = `${activity.id} dice`;
    let dice: Dice | undefined;
    const choose: AnyChoices = {};
    for (const name in activity.choosers) {
      choose[name] = (...given) => {
        if (Array.isArray(kept)) return take(kept, name);
        dice ??= diceFrom(random);
        const earlier = (): unknown[] => this.before.filter(([asked]) => asked === name).map(([, answer]) => answer);
        const value = (choosers[name] as AnyChoosers[string])({ ...dice, earlier }, ...given);
        this.made.push([name, value]);
        return value;
      };
    }
    const result = step(choose);
    if (dice) this.made.push([diceName, dice.state()]);
    const hasRolled = Array.isArray(kept) && kept.some(([name]) => name === diceName);
    return [result, hasRolled ? (take(kept, diceName) as RandomState) : (dice?.state() ?? random)];
  }
}

function take(kept: Chosen, wanted: string): unknown {
  const place = kept.findIndex(([name]) => name === wanted);
  if (place < 0) throw new Error(`The journal does not say which ${wanted} was chosen.`);
  return kept.splice(place, 1)[0]?.[1];
}
