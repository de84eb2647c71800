import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface IconActionProps {
  icon: LucideIcon;
  label: string;
  isDisabled?: boolean;
  onPress(): unknown;
}

export function IconAction({ icon: Icon, label, isDisabled, onPress }: IconActionProps): ReactNode {
  return (
    <button
      type="button"
      className="button icon-button"
      aria-label={label}
      title={label}
      disabled={isDisabled}
      onClick={() => onPress()}
    >
      <Icon size={17} />
    </button>
  );
}
