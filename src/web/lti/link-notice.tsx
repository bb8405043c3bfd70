import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { api, must } from '../common/api.js';
import { useAction } from '../common/hooks.js';
import { t } from '../common/messages.js';
import { Refusal } from '../common/parts.js';
import { forgetNotice } from './visit.js';

/** Says why the assignment has not followed its link, until the teacher accepts that. */
export function LinkNotice({ assignmentId: id, notice }: { assignmentId: string; notice: string }): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  const dismiss = useAction(async () => {
    await must(api.DELETE('/v1/assignments/{id}/link-notice', { params: { path: { id } } }));
    forgetNotice();
    setDismissed(true);
  });
  if (isDismissed) return null;
  return (
    <div class="stack">
      <Refusal text={notice} />
      <div class="row">
        <button aria-busy={dismiss.busy} onClick={() => dismiss.run()}>
          {t('launch.notice.dismiss')}
        </button>
      </div>
      <Refusal text={dismiss.refusal} />
    </div>
  );
}
