import { encode } from 'uqr';
import type { JSX } from 'preact';
import { Link } from 'wouter-preact';
import { api, must, type Schemas } from '../common/api.js';
import { addresses } from '../common/page-config.js';
import { useAction } from '../common/hooks.js';
import { markedUp, t } from '../common/messages.js';
import { catchFocus, Field, Refusal } from '../common/parts.js';
import { address as chosen, LocalOnlyWarning, withoutScheme } from './address.js';
import { useMembers } from './pupils/members.js';
import { classPath } from './paths.js';
import { ConfirmButton } from './confirm-button.js';

export function JoinCode({ schoolClass: { id, joinCode } }: { schoolClass: Schemas['Class'] }): JSX.Element {
  const address = chosen.value;
  const members = useMembers(id).data;
  const params = { path: { id } };
  const rotate = (): Promise<unknown> => must(api.POST('/v1/classes/{id}/join-code', { params }));
  const reopen = useAction(rotate);
  const link = `${address}/play?join=${joinCode}`;
  return (
    <>
      {!address && <LocalOnlyWarning />}
      {joinCode ? (
        <section class="card projector">
          <div class="stack">
            {address && (
              <p>
                {markedUp('teach.join.go-to', {
                  address: (
                    <strong class="who" dir="ltr">
                      {withoutScheme(address)}
                    </strong>
                  ),
                })}
              </p>
            )}
            <p>{t('teach.join.type')}</p>
            <p class="code join-code" ref={catchFocus} tabIndex={-1}>
              {joinCode}
            </p>
            <p role="status">{members && t('teach.join.count', { count: members.length })}</p>
          </div>
          {address && (
            <a href={link} target="_blank" aria-label={t('teach.join.qr')}>
              <QrCode text={link} />
            </a>
          )}
        </section>
      ) : (
        <section class="card row spread">
          <p>{t('teach.join.closed')}</p>
          <button ref={catchFocus} onClick={() => reopen.run()}>
            {t('teach.join.reopen')}
          </button>
          <Refusal text={reopen.refusal} />
        </section>
      )}
      <div class="row">
        <Link class="button primary" href={classPath(id, 'assignments', 'new')}>
          {t('teach.join.next')}
        </Link>
        {joinCode && (
          <>
            <ConfirmButton kind="replace-join-code" act={rotate} />
            <ConfirmButton kind="close-class" act={() => must(api.DELETE('/v1/classes/{id}/join-code', { params }))} />
          </>
        )}
        {addresses.length > 1 && (
          <Field label={t('teach.join.other-address')}>
            <select value={address} onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}>
              {addresses.map((each) => (
                <option>{each}</option>
              ))}
            </select>
          </Field>
        )}
      </div>
    </>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = encode(text, { border: 4, ecc: 'M' });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges" aria-hidden="true">
      <path d={squares.join('')} />
    </svg>
  );
}
