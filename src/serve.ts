import type { AddressInfo } from 'node:net';
import { AppModule } from './app.module.js';
import { describeBackupFolder } from './backup/backup-folder.js';
import { serveAssets } from './pages/pages.module.js';
import { AdminLink } from './platform/access/admin-link.js';
import { listLanUrls, findLocalUrl } from './platform/addresses.js';
import { Clock } from './platform/clock.js';
import type { Postgres } from './platform/database/connections.js';
import { Database } from './platform/database/database.js';
import { createApp } from './platform/http/http.js';
import { log } from './platform/logger.js';
import { serveDocs } from './platform/openapi/document.js';
import { version } from './platform/package.js';
import type { Settings } from './platform/settings.js';
import { WEBHOOKS } from './webhooks/description.js';

/** How long running requests may take to finish after a signal to stop. */
const GRACE_MS = 8000;

export async function serve(settings: Settings, postgres: Postgres): Promise<void> {
  const db = new Database(postgres);
  const app = await createApp(AppModule.on(settings, db), settings);
  await serveAssets(app);
  serveDocs(app, settings, WEBHOOKS);

  let stopping: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    const server = app.getHttpServer();
    // A kept-alive connection would hold the server open after its last answer.
    setInterval(() => server.closeIdleConnections(), 50).unref();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
    await app.close();
    await db.$disconnect();
    await postgres.close();
  };

  const backups = await describeBackupFolder(settings);
  await app.listen(settings.PORT, settings.HOST);
  // SIGHUP comes when the terminal's window is closed.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => void (stopping ??= stop()));
  log.level = settings.LOG_LEVEL;
  const address = app.getHttpServer().address() as AddressInfo;
  console.error(formatBanner(address, settings, backups, app.get(Clock).isInDoubt, app.get(AdminLink).token));
}

function describeAdminPage(address: AddressInfo, { ADMIN_TOKEN }: Settings, linkToken: string | undefined): string {
  const url = `${findLocalUrl(address)}/admin`;
  if (linkToken)
    return `${url}#${linkToken}\n${' '.repeat(18)}Keep this link private. It works on this computer until Oddsbox stops.`;
  return ADMIN_TOKEN ? url : 'closed; set ADMIN_TOKEN, or start Oddsbox in a terminal';
}

function formatBanner(
  address: AddressInfo,
  settings: Settings,
  backups: string,
  isClockInDoubt: boolean,
  linkToken: string | undefined,
): string {
  const { PUBLIC_URL, DATABASE_URL, DATA_DIR } = settings;
  const others = PUBLIC_URL ? [PUBLIC_URL] : listLanUrls(address);
  return [
    `Oddsbox ${version} is running.`,
    `  Play or teach:  ${findLocalUrl(address)}`,
    `  API docs:       ${findLocalUrl(address)}/docs`,
    `  Admin page:     ${describeAdminPage(address, settings, linkToken)}`,
    `  Other devices:  ${others.join(' or ') || 'none can connect; that needs a network, and "npm run lan", --lan or HOST=0.0.0.0'}`,
    `  Data:           ${DATABASE_URL ? 'the PostgreSQL server at DATABASE_URL' : DATA_DIR}`,
    `  Time zone:      ${settings.TIME_ZONE}`,
    `  Daily backups:  ${backups}`,
    ...(isClockInDoubt
      ? ['  Clock:          in doubt, so nothing old is being erased; see docs/technicians/troubleshooting.md']
      : []),
  ].join('\n');
}
