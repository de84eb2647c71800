import { useEffect, useState } from 'react';
import type { ArchiveAnswers } from '../../../shared/archive/answers';
import type { CommandOf } from '../../../shared/protocol/commands';
import { language } from '../../../shared/words/words';
import { sendQuietly, useIsLinked } from '../../link/link';
import { notify } from '../kit/feedback';
import { useStageView } from '../kit/stage-view';

type Question = CommandOf<keyof ArchiveAnswers>;
type AnswerTo<Asked extends Question> = ArchiveAnswers[Asked['type']];

/** Undefined when it was refused, and the operator has then been told why. */
export async function sendQuery<Asked extends Question>(question: Asked): Promise<AnswerTo<Asked> | undefined> {
  const { ruling, result } = await sendQuietly(question);
  if (ruling) notify(ruling.reason);
  return result as AnswerTo<Asked> | undefined;
}

/** Asks again whenever the question, the Archive or `about` changes. The last answer stays until the next comes. */
export function useAnswer<Asked extends Question>(question: Asked, about?: unknown): AnswerTo<Asked> | undefined {
  const [answer, setAnswer] = useState<AnswerTo<Asked>>();
  const { place } = useStageView();
  const isLinked = useIsLinked();
  const asking = JSON.stringify([question, about, place.at === 'home' && place.archive.revision, language()]);
  useEffect(() => {
    if (!isLinked) return;
    let isWanted = true;
    void sendQuietly(JSON.parse(asking)[0]).then(({ ruling, result }) => {
      if (!isWanted) return;
      if (ruling) notify(ruling.reason);
      setAnswer(result as AnswerTo<Asked> | undefined);
    });
    return () => {
      isWanted = false;
    };
  }, [asking, isLinked]);
  return answer;
}
