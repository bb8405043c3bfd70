export const MEGABYTE = 1_000_000;

/** Apart from the reader, so that the page can state them without loading it. */
export const WORKBOOK_LIMITS = { megabytes: 5, unpackedMegabytes: 20, cells: 5_000_000 };
