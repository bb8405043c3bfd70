import type { JSX } from 'preact';
import { useDraftAction } from '../common/drafts.js';
import { t } from '../common/messages.js';
import { Field, Form } from '../common/parts.js';

export function Rename(props: {
  label: string;
  name: string;
  /** The id of what is named. */
  of: string;
  save: (body: Record<string, string>) => Promise<unknown>;
}): JSX.Element {
  return (
    <Form action={useDraftAction(`name ${props.of}`, props.save)} submit={t('teach.rename')}>
      <Field label={props.label}>
        <input name="name" defaultValue={props.name} required autocomplete="off" />
      </Field>
    </Form>
  );
}
