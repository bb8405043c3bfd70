import { Injectable } from '@nestjs/common';
import { Chores } from '../chores.js';
import { Database } from './database.js';

const CHECK_MS = 30_000;

/** libpq chooses for each connection whether to use TLS. `pg` cannot, so this follows a server that turns it on or off. */
@Injectable()
export class TlsCheck {
  constructor({ postgres }: Database, chores: Chores) {
    const { chooseTlsAgain } = postgres;
    if (chooseTlsAgain) chores.every('check whether the database offers TLS', CHECK_MS, chooseTlsAgain, CHECK_MS);
  }
}
