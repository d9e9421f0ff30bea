/** A file for the tutor to save, or an image of a README. The review never shows one as a page. */
export class Attachment {
  constructor(
    readonly name: string,
    readonly bytes: Buffer,
  ) {}
}
