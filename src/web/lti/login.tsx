import type { JSX } from 'preact';
import { baseUrl, framed } from '../common/page-config.js';
import { useLoad } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { Refusal } from '../common/parts.js';
import { keepBinding, type RoundTrip } from './binding.js';
import { Notice } from './notice.js';
import { awaitChoiceFromWindow, FORCED_FIELD, noteForcedWindow } from './return-to-platform.js';

export interface LoginStart extends RoundTrip {
  binding: string;
  authUrl: string;
  /** As the platform sent them. */
  fields: Record<string, string>;
}

/** Sends the browser on to the platform, once it can be known again on its return. */
export function Login(login: LoginStart): JSX.Element {
  const { data: kept } = useLoad(async () => {
    const kept = await keepBinding(login, login.binding);
    noteForcedWindow(FORCED_FIELD in login.fields);
    if (kept) location.replace(login.authUrl);
    else awaitChoiceFromWindow();
    return kept;
  }, []);
  if (kept !== false) return <Notice />;
  if (!framed) {
    return (
      <Notice title={t('launch.visit.refused')}>
        <Refusal text={t('launch.visit.no-storage')} />
      </Notice>
    );
  }
  // A window of its own has storage, and needs none of the platform's.
  const fields = Object.entries({ ...login.fields, [FORCED_FIELD]: 'true' }).filter(
    ([name]) => name !== 'lti_storage_target',
  );
  return (
    <Notice title={t('launch.window.title')}>
      <p>{t('launch.window.why')}</p>
      {/* Unlike `_blank`, a named window can reach the frame that opened it. */}
      <form method="post" action={`${baseUrl}/lti/login`} target={`oddsbox-${login.state}`}>
        {fields.map(([name, value]) => (
          <input type="hidden" name={name} value={value} />
        ))}
        <button class="primary">{t('launch.window.open')}</button>
      </form>
    </Notice>
  );
}
