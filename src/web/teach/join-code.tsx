import type { JSX } from 'preact';
import { encode } from 'uqr';
import { api, must, type Schemas } from '../common/api.js';
import { addresses } from '../common/facts.js';
import { useAction } from '../common/hooks.js';
import { catchFocus, Field, Refusal, Risky } from '../common/parts.js';
import { counted } from '../common/words.js';
import { address as chosen, OnlyHere, withoutScheme } from './address.js';
import { useMembers } from './members.js';
import { linkTo } from './place.js';

export function JoinCode({
  own: { id, joinCode },
  onChange,
}: {
  own: Schemas['Class'];
  onChange: () => void;
}): JSX.Element {
  const address = chosen.value;
  const members = useMembers(id).data;
  const params = { path: { id } };
  const rotate = (): Promise<void> => must(api.POST('/v1/classes/{id}/join-code', { params })).then(onChange);
  const reopen = useAction(rotate);
  const link = `${address}/play?join=${joinCode}`;
  return (
    <>
      {!address && <OnlyHere />}
      {joinCode ? (
        <section class="card projector">
          <div class="stack">
            {address && (
              <p>
                Go to <strong class="who">{withoutScheme(address)}</strong>
              </p>
            )}
            <p>Choose “Enter a code”, and type</p>
            <p class="code join-code" ref={catchFocus} tabIndex={-1}>
              {joinCode}
            </p>
            <p role="status">{members && `${counted(members.length, 'pupil')} in the class`}</p>
          </div>
          {address && (
            <a href={link} target="_blank" aria-label="The QR code’s link, for joining the class">
              <QrCode text={link} />
            </a>
          )}
        </section>
      ) : (
        <section class="card row spread">
          <p>This class is closed to newcomers.</p>
          <button ref={catchFocus} onClick={() => reopen.run()}>
            Open it with a new code
          </button>
          <Refusal text={reopen.refusal} />
        </section>
      )}
      <div class="row">
        <a class="button primary" href={linkTo(id, 'assignments')}>
          Next: set a game
        </a>
        {joinCode && (
          <>
            <Risky label="Replace the code" question="Replace the join code?" act={rotate}>
              The old one stops working. Pupils who have joined stay in the class.
            </Risky>
            <Risky
              label="Close the class"
              question="Close the class to newcomers?"
              act={() => must(api.DELETE('/v1/classes/{id}/join-code', { params })).then(onChange)}
            >
              The code stops working. Pupils who have joined, and sign-in cards, carry on.
            </Risky>
          </>
        )}
        {addresses.length > 1 && (
          <Field label="If pupils cannot connect, try another address">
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
