import type { Drill } from '../../plan/plan';
import { AGREEMENT } from './agreement';
import { CHARACTER } from './character';
import { ENSEMBLE } from './ensemble';
import { LISTENING } from './listening';
import { PHYSICALITY } from './physicality';
import { SCENES } from './scenes';
import { SPONTANEITY } from './spontaneity';
import { STORY } from './story';
import { WARM_UP } from './warm-up';

/** Games of the common improv tradition, and some of our own. */
export const READY_DRILLS: readonly Drill[] = [
  ...WARM_UP,
  ...SPONTANEITY,
  ...ENSEMBLE,
  ...LISTENING,
  ...AGREEMENT,
  ...STORY,
  ...CHARACTER,
  ...PHYSICALITY,
  ...SCENES,
];
