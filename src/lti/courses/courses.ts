import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { say } from '../../domain/sentence.js';
import type { LtiCourse, LtiPlatform } from '../../generated/prisma/client.js';
import { Database } from '../../platform/database/database.js';
import { retryOnSqlState, UNIQUE_VIOLATION } from '../../platform/database/errors.js';
import type { Reader } from '../../platform/reader.js';
import { translateSentence } from '../../platform/wording.js';
import type { Course } from '../launch/claims.js';

/** Makes a class of each course, for whoever comes from it first. */
@Injectable()
export class Courses {
  constructor(private readonly db: Database) {}

  findOrCreate(platform: LtiPlatform, deploymentId: string, course: Course, reader: Reader): Promise<LtiCourse> {
    const key = { platformId: platform.id, deploymentId, contextId: course.id };
    const { title, rosterUrl } = course;
    return retryOnSqlState([UNIQUE_VIOLATION], async () => {
      const known = await this.db.ltiCourse.findUnique({ where: { platformId_deploymentId_contextId: key } });
      if (known) return this.updateCourse(known, course);
      const name = title ?? translateSentence(say('lti.course'), reader);
      const data = {
        id: uuid(),
        siteId: platform.siteId,
        name,
        hasExternalRoster: true,
        createdAt: new Date(),
      };
      const made = await this.db.class.create({
        data: { ...data, course: { create: { ...key, title, rosterUrl } } },
        include: { course: true },
      });
      return made.course!;
    });
  }

  /** Gives a class this currency, unless a teacher has already settled it. */
  async setDefaultCurrency(classId: string, currency: string): Promise<void> {
    await this.db.class.updateMany({ where: { id: classId, currency: null }, data: { currency } });
  }

  /** Stores the course's title and roster address, if the platform has changed them. */
  private async updateCourse(known: LtiCourse, { title, rosterUrl }: Course): Promise<LtiCourse> {
    const isRenamed = title !== undefined && title !== known.title;
    if (!isRenamed && (!rosterUrl || rosterUrl === known.rosterUrl)) return known;
    return this.db.ltiCourse.update({
      where: { classId: known.classId },
      data: { rosterUrl, title, class: isRenamed ? { update: { name: title } } : undefined },
    });
  }
}
