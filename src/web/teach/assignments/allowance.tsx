import type { JSX } from 'preact';
import { MOST_ATTEMPTS } from '../../../domain/limits.js';
import { api, must, type Schemas } from '../../common/api.js';
import { forgetDraft, useDraft, useDraftAction, type Typed } from '../../common/drafts.js';
import { useAction } from '../../common/hooks.js';
import { t } from '../../common/messages.js';
import { Dialog, Field, Form, Refusal } from '../../common/parts.js';
import { pupilName } from '../../common/pupil-name.js';
import { describeFault } from '../../common/server-words.js';
import { paragraph, formatTime } from '../../common/words.js';
import { useClass } from '../queries.js';
import { SettingsSummary } from './settings-summary.js';
import { fromLocalInput, toLocalInput } from './times.js';

/** Only what gives the pupil more than the class has. */
export const describeAllowance = (
  { attempts, closesAt }: Schemas['Allowance'],
  assignment: Schemas['Assignment'],
): string =>
  paragraph(
    attempts !== null &&
      attempts > (assignment.attempts ?? Infinity) &&
      t('teach.allowance.has-attempts', { attempts }),
    closesAt &&
      assignment.closesAt &&
      closesAt > assignment.closesAt &&
      !assignment.hardClose &&
      t('teach.allowance.has-until', { time: formatTime(closesAt) }),
  );

interface Props {
  assignment: Schemas['Assignment'];
  pupil: Schemas['MemberResult'];
  onClose: () => void;
}

/** One pupil's own deadline and limit, or their being excused. */
export function AllowanceDialog({ assignment, pupil, onClose }: Props): JSX.Element {
  const { playerId, allowance, excused } = pupil;
  const params = { path: { id: assignment.id, playerId } };
  const draft = `allowance ${assignment.id} ${playerId}`;
  const limit = assignment.attempts && Math.max(assignment.attempts, allowance?.attempts ?? 0);
  const isArchived = useClass(assignment.classId).data?.archived;
  const isOver = isArchived || (assignment.hardClose && assignment.stage === 'closed');
  const offersTime = !isOver && !assignment.hardClose && assignment.closesAt !== null;
  const offersAttempts = !isOver && limit !== null;
  function close(): void {
    forgetDraft(draft);
    onClose();
  }
  const save = useDraftAction(draft, async (form) => {
    const body = {
      // What the dialog does not offer stays as it is.
      closesAt:
        (offersTime
          ? fromLocalInput(form.closesAt, allowance?.closesAt)
          : !assignment.hardClose && allowance?.closesAt) || undefined,
      attempts: (offersAttempts ? Number(form.attempts) : allowance?.attempts) || undefined,
      excused: 'excused' in form,
    };
    await must(api.PUT('/v1/assignments/{id}/members/{playerId}', { params, body }));
    close();
  });
  const clear = useAction(() => must(api.DELETE('/v1/assignments/{id}/members/{playerId}', { params })).then(close));
  const [typed, setTyped] = useDraft<Typed>(draft, {});
  const oneMore = (): void => setTyped({ ...typed, attempts: String(Math.max(limit!, pupil.attempts) + 1) });
  const [fault] = save.faults ?? [];
  const advice = fault?.field === 'closesAt' ? t('teach.advice.closesAt') : undefined;

  return (
    <Dialog title={pupilName(pupil)} onClose={close}>
      <p>{isOver ? t('teach.allowance.over') : t('teach.allowance.about')}</p>
      {!isOver && <SettingsSummary assignment={assignment} />}
      <Form
        action={{ ...save, refusal: fault ? describeFault(fault, advice) : save.refusal }}
        submit={t('teach.form.save')}
        others={
          allowance && (
            <button type="button" onClick={() => clear.run()}>
              {t('teach.allowance.clear')}
            </button>
          )
        }
      >
        <div class="stack">
          {assignment.hardClose && !isOver && <p class="hint">{t('teach.allowance.one-deadline')}</p>}
          {offersTime && (
            <Field label={t('teach.allowance.closes')}>
              <input name="closesAt" type="datetime-local" defaultValue={toLocalInput(allowance?.closesAt)} />
            </Field>
          )}
          {offersAttempts && (
            <div class="form">
              <Field label={t('teach.allowance.attempts')}>
                <input
                  name="attempts"
                  type="number"
                  min={1}
                  max={MOST_ATTEMPTS}
                  defaultValue={allowance?.attempts ?? ''}
                />
              </Field>
              <button type="button" onClick={oneMore}>
                {t('teach.allowance.one-more')}
              </button>
            </div>
          )}
          <label class="check">
            <input name="excused" type="checkbox" defaultChecked={excused} /> {t('teach.status.excused')}
          </label>
        </div>
      </Form>
      <Refusal text={clear.refusal} />
    </Dialog>
  );
}
