import { resolve } from 'node:path';
import { until } from './instances.js';
import { freePort } from './ports.js';
import { addWebhook } from './receiver.js';
import { newSite } from './school.js';
import { launch, type Server } from './server.js';

/** Runs the example, on a server that allows private webhooks. A browser may use it only at `origin`. */
export async function startTeachingSite(server: Server) {
  const PORT = String(await freePort());
  const [url, origin] = [`http://127.0.0.1:${PORT}`, `http://maths.test:${PORT}`];
  const site = await newSite({ origins: [origin] }, server);
  const webhook = await addWebhook(site, `${url}/webhook`);
  const example = launch(
    { PORT, ODDSBOX_URL: server.url, ODDSBOX_SITE: site.id, ODDSBOX_KEY: site.key, WEBHOOK_SECRET: webhook.secret },
    [],
    resolve('examples/teaching-site/site.js'),
  );
  await until(() => example.output.stdout.includes(url));
  return { site, webhook, url, origin };
}
