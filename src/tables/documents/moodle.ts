const SUBMISSION = /(?:^|\/)([^/]+)_(\d+)_assignsubmission_/;

/** Who handed in a file of Moodle's "Download all submissions", with or without its folders. */
export function participantOf(path: string): { name: string; number: string } | undefined {
  const match = SUBMISSION.exec(path);
  return match ? { name: match[1], number: match[2] } : undefined;
}
