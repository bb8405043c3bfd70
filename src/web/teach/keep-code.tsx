import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { me } from '../common/account.js';
import { api, must } from '../common/api.js';
import { useLoad } from '../common/hooks.js';
import { Refusal } from '../common/parts.js';
import { recall, remember } from '../common/storage.js';

const KEY = 'oddsbox-teacher-with-code';
const keeper = signal(recall(KEY));

export const hasKeptCode = (): boolean => keeper.value === me.value?.id;

export function setCodeKept(kept: boolean): void {
  keeper.value = kept ? me.value!.id : undefined;
  remember(KEY, keeper.value);
}

/** Stands before everything else until the teacher has a way back in. */
export function KeepCode(): JSX.Element {
  const { data, refusal, reload } = useLoad(() => must(api.POST('/v1/players/me/sign-in-code')), []);
  return (
    <section class="card stack narrow">
      <h1>Keep your sign-in code</h1>
      <p>
        It is the only way back to your classes from another computer, or if this browser forgets you. Write it down,
        and <strong>keep it off the projector</strong>. It is shown only now, and replaces any earlier one.
      </p>
      <p class="code big centred" role="status">
        {data?.signInCode}
      </p>
      <Refusal text={refusal} />
      {refusal && <button onClick={reload}>Try again</button>}
      {data && (
        <button class="primary" onClick={() => setCodeKept(true)}>
          I have kept it
        </button>
      )}
    </section>
  );
}
