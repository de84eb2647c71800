import type { Show } from '../../../shared/show/show';

export interface ShowProps {
  show: Show;
  onChange(show: Show): void;
}
