import type { JSX } from 'preact';
import { useAction } from '../common/hooks.js';
import { worded } from '../common/messages.js';
import { Field, Form } from '../common/parts.js';

export function Rename(props: {
  label: string;
  name: string;
  save: (body: Record<string, string>) => Promise<void>;
}): JSX.Element {
  return (
    <Form action={useAction(props.save)} submit={worded('teach.rename')}>
      <Field label={props.label}>
        <input name="name" defaultValue={props.name} required autocomplete="off" />
      </Field>
    </Form>
  );
}
