import { me } from '../../common/account.js';
import { api, must, type Schemas } from '../../common/api.js';
import { hasTurnsLeft } from '../own-seats.js';
import { findSession } from '../own-sessions.js';
import { queryParam } from '../query-params.js';

/** Views in which a pupil builds something of their own. */
const BUILDING_VIEWS = ['strategy', 'workshop'];

/** Whether the pupil is in the middle of something, which they should leave only by choice. */
export async function isBusy(): Promise<boolean> {
  const view = queryParam('view');
  const sessions = await readShownSessions(view).catch(() => undefined);
  if (!sessions || sessions.some((session) => hasTurnsLeft(session, me.peek()?.id ?? ''))) return true;
  const fields = [...document.querySelectorAll<HTMLInputElement>('main form input, main form textarea')];
  return (
    BUILDING_VIEWS.includes(view ?? '') || Boolean(document.querySelector('dialog[open]')) || fields.some(isFilledIn)
  );
}

async function readShownSessions(view?: string): Promise<Schemas['Session'][]> {
  if (view !== 'daily') {
    const session = view ? undefined : await findSession(queryParam('session'));
    return session ? [session] : [];
  }
  // The address does not name a daily challenge's game.
  const { items } = await must(api.GET('/v1/sessions', { params: { query: { unfinished: true, limit: 100 } } }));
  return items.filter(({ unrankedReasons }) => unrankedReasons.includes('daily'));
}

const isFilledIn = ({ type, checked, value }: HTMLInputElement): boolean =>
  type === 'radio' || type === 'checkbox' ? checked : value !== '';
