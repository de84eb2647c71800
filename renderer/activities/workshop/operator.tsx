import { lazy } from 'react';
import type { StoredSetup } from '../../../shared/activities/workshop/setup';
import type { OperatorView } from '../../../shared/activities/workshop/views/operator';
import type { OperatorScreens } from '../screens';
import { Afterwards } from './console/afterwards';
import { WorkshopConsole } from './console/workshop-console';
import { SetupForm } from './editor/setup-form';
import './operator.css';
import './editor/editor.css';
import './console/console.css';

export const screens: OperatorScreens<StoredSetup, OperatorView> = {
  Setup: SetupForm,
  Console: WorkshopConsole,
  Afterwards,
  Course: lazy(() => import('./course/course-section')),
  drawsShow: true,
};
