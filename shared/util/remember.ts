import type { Language } from '../words/languages';
import { language } from '../words/words';

// State is never changed in place, so work on the very same inputs, in the same language, has the very same result.

const areSame = (one: readonly unknown[], other: readonly unknown[]): boolean =>
  one.length === other.length && one.every((value, place) => value === other[place]);

/** Keeps one result for each first argument and language, for as long as that lives. `work` must read only its arguments. */
export function remembering<Given extends [object, ...unknown[]], Result>(
  work: (...given: Given) => Result,
): (...given: Given) => Result {
  const byLanguage: Partial<Record<Language, WeakMap<object, { given: Given; result: Result }>>> = {};
  return (...given) => {
    const reader = language();
    byLanguage[reader] ??= new WeakMap();
    const known = byLanguage[reader];
    const last = known.get(given[0]);
    if (last && areSame(last.given, given)) return last.result;
    const result = work(...given);
    known.set(given[0], { given, result });
    return result;
  };
}

/** Keeps one result for each language. It is for large ones, since Undo keeps old states alive. */
export class Latest<Result> {
  private readonly lasts = new Map<Language, { inputs: readonly unknown[]; result: Result }>();

  /** `inputs` must be all that the result depends on. */
  of(inputs: readonly unknown[], work: () => Result): Result {
    const last = this.lasts.get(language());
    if (last && areSame(last.inputs, inputs)) return last.result;
    const result = work();
    this.lasts.set(language(), { inputs, result });
    return result;
  }
}
