import type { ReactNode } from 'react';
import { bare, theRole } from '../../../shared/activities/structures/beats';
import type { PromptView, Secrets } from '../../../shared/activities/structures/secrets';
import { listOf } from '../../../shared/util/text';
import { locale, t } from '../../../shared/words/words';
import { captioned } from './prompts';
import './secret-card.css';

const nothingMore = (): PromptView => ({
  label: t('Nothing more for you'),
  owner: null,
  text: t('Keep a straight face, and take your time over this.'),
});

function roleLine({ isTheirs, names, isShared, others }: NonNullable<Secrets['role']>): string {
  if (!isTheirs)
    return t('You are not {roles}', {
      roles: new Intl.ListFormat(locale(), { type: 'disjunction' }).format(names.map(theRole)),
    });
  const [role = ''] = names;
  if (!isShared) return t('You are the {role}|a role of any gender', { role: bare(role) });
  return others.length > 0
    ? t('Your role is {role}, with {players}', { role, players: listOf(others) })
    : t('Your role is {role}', { role });
}

function Deal({
  name,
  secrets,
  hasTitle,
}: {
  name: string;
  secrets: Secrets | undefined;
  hasTitle?: boolean;
}): ReactNode {
  const all = secrets?.prompts ?? [];
  const theirs = all.filter(({ owner }) => owner === name).map((prompt) => ({ ...prompt, owner: t('You') }));
  const prompts = all.length > 0 ? [...theirs, ...all.filter(({ owner }) => owner !== name)] : [nothingMore()];
  return (
    <>
      {hasTitle && <bdi className="secret-caption secret-title">{secrets?.title}</bdi>}
      {secrets?.role && <p dir="auto">{roleLine(secrets.role)}</p>}
      {captioned(prompts).map(({ key, caption, text }) => (
        <p key={key}>
          <bdi className="secret-caption">{caption}</bdi> <bdi>{text}</bdi>
        </p>
      ))}
    </>
  );
}

/** One size, colour and type for everyone, with something to read on it, so that no role shows from across the room. */
export function SecretCard({ name, secrets }: { name: string; secrets: Secrets[] }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long secret scrolls, since shrinking it would change its shape
    <section className="secret-card" aria-label={t('The secret')} tabIndex={0}>
      {(secrets.length > 0 ? secrets : [undefined]).map((deal, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: titles can repeat, and the items hold no state
        <Deal key={place} name={name} secrets={deal} hasTitle={secrets.length > 1} />
      ))}
    </section>
  );
}
