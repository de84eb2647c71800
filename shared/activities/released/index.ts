import type { Activity } from '../../engine/activity';
import { released as cardenio } from './cardenio';
import { released as courtroom } from './courtroom';
import { released as raven } from './raven';
import { released as workshop } from './workshop';

const RELEASED: Record<string, Activity['released']> = { cardenio, courtroom, raven, workshop };

export const withReleased = (activity: Activity): Activity => ({ ...activity, released: RELEASED[activity.id] });
