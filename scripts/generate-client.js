// Writes the client's types from the built server's OpenAPI document.
import { mkdirSync, writeFileSync } from 'node:fs';
import openapiTS, { astToString } from 'openapi-typescript';
import { openApiDocument } from './describe-api.js';

const types = await openapiTS(openApiDocument, { defaultNonNullable: false });
mkdirSync('src/client/generated', { recursive: true });
writeFileSync('src/client/generated/api.ts', astToString(types));
