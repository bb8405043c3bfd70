import { Transform } from 'class-transformer';
import { IsBoolean } from 'class-validator';
import { asInBody, Code, Name, OneOf, Optional, Text, Texts, tidied, Uuid } from '../platform/http/fields.js';
import { listOf } from '../platform/http/lists.dto.js';
import { LONGEST_EXTERNAL_ID } from '../players/players.dto.js';

export const MOST_MEMBERS = 1000;

/** A site's ids are often the numbers of its own rows. */
const idsAsText = ({ value }: { value: unknown }): unknown =>
  Array.isArray(value) ? value.map((id: unknown) => (Number.isSafeInteger(id) ? String(id) : id)) : value;

export class NewClassDto {
  @Name(100) name!: string;
  /** For a site's key: which of its players is to teach the class. By default none, and only the key runs it. */
  @Optional() @Text(LONGEST_EXTERNAL_ID) teacherExternalId?: string;
}

export class ClassChangeDto {
  @Optional() @Name(100) name?: string;
}

export class ClassCodeDto {
  /** The class's `joinCode`. Case, spaces and dashes do not matter. */
  @Code() code!: string;
}

export class JoinClassDto extends ClassCodeDto {
  /** Seen only inside this class. By default, your public name. */
  @Optional() @Name() name?: string;
}

export class ClassDto {
  @Uuid() id!: string;
  name!: string;
  /** Null for members, and while the class is closed to newcomers. */
  joinCode!: string | null;
  /** Yours. A site's key counts as the teacher. */
  @OneOf(['teacher', 'member']) role!: string;
  /** Yours, if you are a member. */
  nameInClass!: string | null;
  createdAt!: Date;
}

export class ClassListDto extends listOf(ClassDto) {}

export class NewMembersDto {
  /** Makes a player for each, with a nickname in public and this name in class. Two may be the same. */
  @Optional() @Texts([1, MOST_MEMBERS]) names?: string[];
  /** For a site's key, in place of `names`: enrols players that the site has signed in before. */
  @Optional() @Transform(idsAsText) @Texts([1, MOST_MEMBERS]) externalIds?: string[];
}

export class MemberChangeDto {
  @Optional() @Name() name?: string;
}

export class RemovalQueryDto {
  /** Also erases the player, if this class made them. */
  @tidied(asInBody) @IsBoolean() erase: boolean = false;
}

export class MemberDto {
  @Uuid() playerId!: string;
  /** The name in class. */
  name!: string;
  /** For a site's key. */
  externalId?: string | null;
  /** Whether this class made the player, so that its teacher may renew their code and erase them. */
  madeByClass!: boolean;
  joinedAt!: Date;
}

export class MemberListDto extends listOf(MemberDto) {}

export class NewMemberDto extends MemberDto {
  /** Shown only this once. Null for a player whom a site signs in. */
  signInCode!: string | null;
}

export class EnrolledDto {
  /** In the order given. */
  items!: NewMemberDto[];
}
