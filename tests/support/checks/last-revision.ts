/** A console that connected later has a later revision of the same view, so the earliest is the one to wait for. */
export function lastRevisionOf({ clients }, role = 'operator') {
  const revisions = clients.inRole(role).map((client) => clients.shown.get(client)?.revision ?? 0);
  return revisions.length > 0 ? Math.min(...revisions) : 0;
}
