import { GripVertical } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, GridList, GridListItem, I18nProvider, useDragAndDrop } from 'react-aria-components';
import { locale, t } from '../../../../shared/words/words';
import { plainKeyOf } from '../../../components/key-name';
import { transportKeyOf } from '../../../components/transport-keys';
import { sendTransport } from '../../frame/keyboard';
import { Action } from '../action';
import { bindingFor } from '../keys';
import './sortable.css';

// React Aria adds an inline style, which the page's policy forbids, unless it finds this id.
document.head.append(Object.assign(document.createElement('meta'), { id: 'react-aria-pressable-style' }));

/** A list would take a clicker's keys for paging. */
function passClicker(event: KeyboardEvent): void {
  // Not translated: a key’s code.
  const action = event.key.startsWith('Page') && transportKeyOf(event.nativeEvent);
  if (!action) return;
  event.stopPropagation();
  event.preventDefault();
  if (!event.repeat) sendTransport(action);
}

/** Choosing a row must not silence the letters that are shown on the page's buttons. */
function passLetter(event: KeyboardEvent): void {
  const key = plainKeyOf(event) ?? '';
  const isPlain = /^[a-z]$/.test(key) && !event.repeat;
  const binding = isPlain && !event.currentTarget.closest('dialog') && bindingFor(key);
  if (!binding) return;
  event.stopPropagation();
  event.preventDefault();
  binding.press();
}

interface Props<Row> {
  label: string;
  rows: Row[];
  /** An imported plan can have thousands of rows, and drawing them all would freeze the page. */
  pageSize?: number;
  /** Asks for a row to go before another, or last. */
  onMove(id: string, before: string | null): void;
  chosen?: string | undefined;
  onChoose?(id: string): void;
  children(row: Row): ReactNode;
}

/** Reordered by dragging, with Alt and an arrow key, or from each row's handle with Enter. */
export function Sortable<Row extends { id: string; title: string }>(props: Props<Row>): ReactNode {
  const { label, rows, pageSize = 100, onMove, chosen, onChoose, children } = props;
  const placeOf = (key: unknown): number => rows.findIndex(({ id }) => id === key);
  const list = useRef<HTMLDivElement>(null);
  const [wantedPage, setPage] = useState(0);
  const page = Math.min(wantedPage, Math.floor(Math.max(0, rows.length - 1) / pageSize));
  const chosenPlace = placeOf(chosen);
  useEffect(() => {
    if (chosenPlace < 0) return;
    setPage(Math.floor(chosenPlace / pageSize));
    const frame = requestAnimationFrame(() =>
      list.current?.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [chosenPlace, pageSize]);

  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ 'text/plain': rows[placeOf(key)]?.title ?? '' })),
    onReorder({ keys: [key], target }) {
      const before = rows[placeOf(target.key) + (target.dropPosition === 'after' ? 1 : 0)];
      if (before?.id !== key) onMove(String(key), before?.id ?? null);
    },
  });

  function nudge(event: KeyboardEvent): void {
    passClicker(event);
    passLetter(event);
    const step = event.altKey && { ArrowUp: -1, ArrowDown: 2 }[event.key];
    const key = (event.target as HTMLElement).closest<HTMLElement>('[data-key]')?.dataset.key;
    if (!step || !key) return;
    event.stopPropagation();
    event.preventDefault();
    const place = placeOf(key) + step;
    if (place >= 0 && place <= rows.length) onMove(key, rows[place]?.id ?? null);
  }

  return (
    <div className="sortable" data-own-keys onKeyDownCapture={nudge} ref={list}>
      {page > 0 && <Action label={t('Show earlier ones')} look="quiet" onPress={() => setPage(page - 1)} />}
      <I18nProvider locale={locale()}>
        <GridList
          aria-label={label}
          dragAndDropHooks={dragAndDropHooks}
          selectionMode={onChoose ? 'single' : 'none'}
          selectionBehavior="replace"
          escapeKeyBehavior="none"
          disallowEmptySelection
          disallowTypeAhead
          selectedKeys={chosen ? [chosen] : []}
          onSelectionChange={([key]) => key !== undefined && onChoose?.(String(key))}
        >
          {rows.slice(page * pageSize, (page + 1) * pageSize).map((row) => (
            <GridListItem key={row.id} id={row.id} textValue={row.title}>
              <Button slot="drag" className="button icon-button" aria-label={t('Move {title}', { title: row.title })}>
                <GripVertical size={16} />
              </Button>
              {children(row)}
            </GridListItem>
          ))}
        </GridList>
      </I18nProvider>
      {(page + 1) * pageSize < rows.length && (
        <Action label={t('Show later ones')} look="quiet" onPress={() => setPage(page + 1)} />
      )}
    </div>
  );
}

/** The place of the chosen row, which is the first until another is chosen or when that one has gone. */
export function placeOfChosen(rows: readonly { id: string }[], chosen: string | undefined): number {
  const place = rows.findIndex(({ id }) => id === chosen);
  return Math.max(0, place);
}

type MoveProps = Pick<Props<{ id: string }>, 'rows' | 'onMove'> & { place: number };

/** Earlier and Later, for those who do not drag. */
export function MoveActions({ rows, place, onMove }: MoveProps): ReactNode {
  const button = (label: string, fullName: string, isAtEnd: boolean, before: number): ReactNode => {
    const names = { label, fullName };
    const move = (): void => onMove(rows[place]?.id ?? '', rows[before]?.id ?? null);
    return <Action key={before - place} {...names} look="quiet" isRepeatable isDisabled={isAtEnd} onPress={move} />;
  };
  return [
    button(t('Earlier|move up a list'), t('Move earlier'), place === 0, place - 1),
    button(t('Later|move down a list'), t('Move later'), place === rows.length - 1, place + 2),
  ];
}
