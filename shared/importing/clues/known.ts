import { MOST_ROWS } from '../limits';

/** Keeps each text's answer, since every candidate that holds a line asks about it again. */
export function known<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (answers.size > 8 * MOST_ROWS) answers.clear();
    if (!answers.has(text)) answers.set(text, work(text));
    return answers.get(text) as Answer;
  };
}
