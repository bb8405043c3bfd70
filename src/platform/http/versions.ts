export const formatEtag = ({ version }: { version: number }): string => `"${version}"`;

/** Whether an If-Match or If-None-Match header names this version. Proxies weaken tags, and shells eat their quotes. */
export const matchesVersion = (header: string, { version }: { version: number }): boolean =>
  header.split(',').some((tag) => ['*', String(version)].includes(tag.trim().replace(/^W\/|"/g, '')));
