import { type MouseEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { type Finding, pageSearcher } from '../../../shared/manual/search';
import { t } from '../../../shared/words/words';
import { useLanguage } from '../../link/language';
import { Action } from '../kit/action';
import { TextField } from '../kit/fields/fields';
import { scrollable } from '../kit/focus';
import { usePageKeys } from '../kit/page-keys';
import { useStageView } from '../kit/stage-view';
import { languageOf, pageAt, pagesFor, quickStartIn } from './pages';
import './manual.css';

/** What Back returns to: a page or a search, and how far down it was read. */
interface Visit {
  address: string;
  words: string;
  scrollTop?: number | undefined;
}

function Findings({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <>
      <p role="status" className="hint">
        {findings.length > 0
          ? t('{count, plural, one {# section} other {# sections}}', { count: findings.length })
          : t('Nothing has all of those words. Try fewer.')}
      </p>
      {findings.map(({ address, title, excerpt }) => (
        <p key={address} className="manual-finding" lang={languageOf(address)}>
          <a href={`#${address}`} draggable={false}>
            {title}
          </a>
          {excerpt}
        </p>
      ))}
    </>
  );
}

export default function Manual({ opensAt, isGeneral }: { opensAt: string; isGeneral: boolean }): ReactNode {
  const spoken = useLanguage();
  const pages = useMemo(() => pagesFor(spoken), [spoken]);
  const searchPages = useMemo(() => pageSearcher(pages), [pages]);
  const first = (isGeneral && quickStartIn(spoken)?.path) || opensAt;
  const [visit, setVisit] = useState<Visit>({ address: first, words: '' });
  const [earlier, setEarlier] = useState<Visit[]>([]);
  const reader = useRef<HTMLElement>(null);
  const view = useStageView();
  const page = pageAt(visit.address) ?? pages[0];
  const isSearching = visit.words.trim() !== '';
  usePageKeys(view.place.at !== 'run' || view.transport.go === null);

  useEffect(() => {
    const element = reader.current;
    if (!element) return;
    const anchor = visit.address.split('#')[1];
    const heading = element.querySelector<HTMLElement>(`[data-anchor="${anchor}"]`);
    element.scrollTop = visit.scrollTop ?? heading?.offsetTop ?? 0;
  }, [visit]);
  // Not the search field, in which a clicker's keys would do nothing.
  const focusReader = (): void => reader.current?.focus();
  useEffect(() => {
    // After the dialog has opened, which moves the focus to its first field.
    reader.current?.focus();
  }, []);

  function follow(address: string): void {
    setEarlier([...earlier, { ...visit, scrollTop: reader.current?.scrollTop }]);
    setVisit({ address, words: '' });
    focusReader();
  }
  /** A link opens its page inside Help, and never navigates the window. */
  function catchLink(event: MouseEvent): void {
    const link = (event.target as Element).closest('a[href]');
    if (link) event.preventDefault();
    if (link && event.type === 'click') follow(link.getAttribute('href')?.slice(1) ?? '');
  }
  function goBack(): void {
    setVisit(earlier.at(-1) ?? visit);
    setEarlier(earlier.slice(0, -1));
    focusReader();
  }

  return (
    <div className="manual" onClickCapture={catchLink} onAuxClickCapture={catchLink}>
      <div className="stack">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            event.stopPropagation();
            const [best] = isSearching ? searchPages(visit.words) : [];
            if (best) follow(best.address);
          }}
        >
          <TextField
            label={t('Search the manual')}
            type="search"
            maxLength={100}
            value={visit.words}
            onChange={(words) => setVisit({ address: visit.address, words })}
          />
        </form>
        <nav aria-label={t('Pages')}>
          {pages.map((one) => (
            <a
              key={one.path}
              lang={languageOf(one.path)}
              href={`#${one.path}`}
              aria-current={(one === page && !isSearching && 'page') || undefined}
              draggable={false}
            >
              {one.title}
            </a>
          ))}
        </nav>
        {earlier.length > 0 && <Action label={t('Back|go back')} onPress={goBack} />}
      </div>
      <article ref={reader} aria-label={isSearching ? t('What was found') : page?.title} {...scrollable}>
        {isSearching ? (
          <Findings findings={searchPages(visit.words)} />
        ) : (
          <div
            key={page?.path}
            lang={languageOf(page?.path ?? '')}
            // biome-ignore lint/security/noDangerouslySetInnerHtml: the pages are our own, and their parser passes no HTML on.
            dangerouslySetInnerHTML={{ __html: page?.html ?? '' }}
          />
        )}
      </article>
    </div>
  );
}
