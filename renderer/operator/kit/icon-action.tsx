import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action, type ActionProps } from './action';

export function IconAction({ icon: Icon, ...action }: ActionProps & { icon: LucideIcon }): ReactNode {
  return (
    <Action {...action} fullName={action.label} className="icon-button">
      <Icon size={17} />
    </Action>
  );
}
