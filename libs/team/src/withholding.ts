export type Feature = 'routing' | 'compaction' | 'skills';

interface Subject {
  readonly member: string;
  readonly repository?: string;
}

/** `git@host:Team/App.git` and `https://host/team/app` are both `/host/team/app/`. */
function pathOf(repository: string): string {
  const bare = repository
    .toLowerCase()
    .replace(/^[a-z+]+:\/\//, '')
    .replace(/^[^/]*@/, '');
  const parts = bare
    .replace(/:\d+\//, '/')
    .split(/[/:]/)
    .filter(Boolean);
  return `/${parts.join('/').replace(/\.git$/, '')}/`;
}

function covers(who: string, { member, repository }: Subject): boolean {
  if (who.startsWith('member:')) return who.slice('member:'.length).trim() === member;
  return (
    repository !== undefined && pathOf(repository).includes(pathOf(who.slice('repository:'.length).trim()))
  );
}

/**
 * Whether one of the scopes keeps this feature from sending the subject's text to Jev.
 * A scope is a feature, `member:NAME` or `repository:NAME`, or one of those two `+feature`.
 */
export function isWithheld(scopes: readonly string[], subject: Subject, feature: Feature): boolean {
  return scopes.some((scope) => {
    if (!scope.includes(':')) return scope === feature;
    const [who = '', only = feature] = scope.split('+');
    return only === feature && covers(who, subject);
  });
}
