import { GripVertical, type LucideIcon } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Button, GridList, GridListItem, useDragAndDrop } from 'react-aria-components';
import { transportKeyOf } from '../../components/transport-keys';
import { press } from '../../operator/frame/keyboard';

// React Aria adds an inline style, which the page's policy forbids, unless it finds this id.
document.head.append(Object.assign(document.createElement('meta'), { id: 'react-aria-pressable-style' }));

/** A list would take a clicker's keys for paging. */
function passClicker(event: KeyboardEvent): void {
  const action = event.key.startsWith('Page') && transportKeyOf(event.nativeEvent);
  if (!action) return;
  event.stopPropagation();
  event.preventDefault();
  if (!event.repeat) press(action);
}

interface Props<Row> {
  label: string;
  rows: Row[];
  /** Asks for a row to go before another, or last. */
  onMove(id: string, before: string | null): void;
  chosen?: string | undefined;
  onChoose?(id: string): void;
  children(row: Row): ReactNode;
}

/** Reordered by dragging, with Alt and an arrow key, or from each row's handle with Enter. */
export function Sortable<Row extends { id: string; title: string }>(props: Props<Row>): ReactNode {
  const { label, rows, onMove, chosen, onChoose, children } = props;
  const placeOf = (key: unknown): number => rows.findIndex(({ id }) => id === key);
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ 'text/plain': rows[placeOf(key)]?.title ?? '' })),
    onReorder({ keys: [key], target }) {
      const before = rows[placeOf(target.key) + (target.dropPosition === 'after' ? 1 : 0)];
      if (before?.id !== key) onMove(String(key), before?.id ?? null);
    },
  });

  function nudge(event: KeyboardEvent): void {
    passClicker(event);
    const step = event.altKey && { ArrowUp: -1, ArrowDown: 2 }[event.key];
    const key = (event.target as HTMLElement).closest<HTMLElement>('[data-key]')?.dataset.key;
    if (!step || !key) return;
    event.stopPropagation();
    event.preventDefault();
    const place = placeOf(key) + step;
    if (place >= 0 && place <= rows.length) onMove(key, rows[place]?.id ?? null);
  }

  return (
    <div className="sortable" data-own-keys onKeyDownCapture={nudge}>
      <GridList
        aria-label={label}
        dragAndDropHooks={dragAndDropHooks}
        selectionMode={onChoose ? 'single' : 'none'}
        selectionBehavior="replace"
        escapeKeyBehavior="none"
        disallowEmptySelection
        selectedKeys={chosen ? [chosen] : []}
        onSelectionChange={([key]) => key !== undefined && onChoose?.(String(key))}
      >
        {rows.map((row) => (
          <GridListItem key={row.id} id={row.id} textValue={row.title}>
            <Button slot="drag" className="button icon-button" aria-label={`Move ${row.title}`}>
              <GripVertical size={16} />
            </Button>
            {children(row)}
          </GridListItem>
        ))}
      </GridList>
    </div>
  );
}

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
