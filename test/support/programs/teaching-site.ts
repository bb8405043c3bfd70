import { join, resolve } from 'node:path';
import { scratchFolder } from '../database/database.js';
import { until } from '../server/instances.js';
import { freePort } from '../server/ports.js';
import { addWebhook } from './receiver.js';
import { newSite } from '../scenarios/school.js';
import { launch, type Server } from '../server/server.js';

/** Runs the example, on a server that allows private webhooks. A browser may use it only at `origin`. */
export async function startTeachingSite(server: Server) {
  const PORT = String(await freePort());
  const [url, origin] = [`http://127.0.0.1:${PORT}`, `http://maths.test:${PORT}`];
  const site = await newSite({ origins: [origin] }, server);
  const webhook = await addWebhook(site, `${url}/webhook`);
  const settings = {
    PORT,
    ODDSBOX_URL: server.url,
    ODDSBOX_SITE: site.id,
    ODDSBOX_KEY: site.key,
    WEBHOOK_SECRET: webhook.secret,
    RECORDS_FILE: join(scratchFolder(), 'data/records.json'),
  };
  async function start() {
    const example = launch(settings, [], resolve('examples/teaching-site/site.js'));
    await until(() => example.output.stdout.includes(url));
    return example;
  }
  let example = await start();
  async function restart(meanwhile?: (recordsFile: string) => unknown) {
    await example.kill();
    await meanwhile?.(settings.RECORDS_FILE);
    example = await start();
  }
  return { site, webhook, url, origin, restart };
}
