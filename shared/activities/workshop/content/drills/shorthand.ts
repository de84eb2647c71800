import { leaningOn, type Ways } from '../../../../people/adaptations';
import { changePartners, drillBlock, mayShrink, together, turnsBlock } from '../../plan/blocks';
import { FOCUSES, type Focus } from '../../plan/focuses';
import type { Block, Drill, DrillBlock, DrillStep, Level, TurnsBlock } from '../../plan/plan';

type Unfocused = Omit<Drill, 'focus'>;
type Traits = Pick<Drill, 'ages' | 'fewest' | 'most' | 'bring'> & { isQuick?: true };
type Texts = [words: string, notes: string, variation: string, question: string, ways: Ways];

/** Users' plans and records refer to a drill by its id, so an id is never changed or removed. A new one is a number. */
function writerOf<Kind extends Block>(build: (fields: Partial<Kind>) => Kind) {
  return (
    id: string,
    title: string,
    level: Level,
    shape: Partial<Kind>,
    traits: Traits,
    ...texts: Texts
  ): Unfocused => {
    const [words, notes, variation, question, ways] = texts;
    const { isQuick, ...rest } = traits;
    const block = build({ id, title, words, notes, variation, question, explainSeconds: 60, ...shape });
    return { level, ...leaningOn(ways, isQuick), ...rest, block };
  };
}

export const drill = writerOf<DrillBlock>((fields) => mayShrink(drillBlock(fields)));
export const turns = writerOf<TurnsBlock>(turnsBlock);

export const focusedOn = (focus: Focus, drills: Unfocused[]): Drill[] =>
  drills.map((one) => ({ focus: FOCUSES[focus], ...one }));

type Shape = Partial<DrillBlock>;

const CHANGE = changePartners('Change partners');

const leading = (members: string[], seconds: number, verb: string): DrillStep[] =>
  members.map((who) => ({ title: `${who} ${verb}`, seconds, role: 'lead' }));
export const room = (minutes: number): Shape => ({ steps: [together(minutes * 60, 'Play')] });
export const swapping = (rounds: number, seconds: number, verb: string): Shape => ({
  groupSize: 2,
  rounds,
  steps: [...leading(['A', 'B'], seconds, verb), CHANGE],
});
export const groups = (groupSize: number, rounds: number, seconds: number): Shape => ({
  groupSize,
  rounds,
  steps: [together(seconds, 'Play'), CHANGE],
});
export const scenes = (groupSize: number, playSeconds: number, notesSeconds: number): Partial<TurnsBlock> => ({
  groupSize,
  turns: Math.floor(14 / groupSize),
  playSeconds,
  notesSeconds,
});
export const trios = (seconds: number, verb: string): Shape => ({
  groupSize: 3,
  steps: leading(['A', 'B', 'C'], seconds, verb),
});
