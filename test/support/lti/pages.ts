export const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const page = (body: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Platform</title>${body}</html>`;

export const autoPost = (action: string, fields: Record<string, string>) =>
  page(`<form method="post" action="${escaped(action)}">
    ${Object.entries(fields)
      .map(([name, value]) => `<input type="hidden" name="${name}" value="${escaped(value)}">`)
      .join('')}
  </form><script>document.forms[0].submit()</script>`);

/** Keeps values for each origin that asks, as LTI's Platform Storage has it. */
const STORAGE = `
  const kept = {};
  addEventListener('message', ({ data, origin, source }) => {
    const { subject, message_id, key, value } = data;
    if (subject === 'lti.put_data') kept[origin + key] = value;
    else if (subject !== 'lti.get_data') return;
    source.postMessage({ subject: subject + '.response', message_id, key, value: kept[origin + key] }, origin);
  });`;

/** A course's page with the tool in a frame. `heard` lists the subjects of the messages that it has had. */
export const framing = (src: string, storage: boolean) =>
  page(`<meta name="viewport" content="width=device-width"><body style="margin: 0"><script>
    var heard = [];
    addEventListener('message', ({ data }) => heard.push(data.subject));
    ${storage ? STORAGE : ''}
  </script><iframe title="Tool" src="${escaped(src)}" style="display: block; border: 0; width: 100%; height: 100vh"></iframe>`);
