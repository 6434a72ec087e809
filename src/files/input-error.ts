/**
 * Something that the user gave cannot be used. The message names the place, the cause and the cure, and
 * never quotes a student's answer. Any other error is a fault of the environment or of Rubricate.
 */
export class InputError extends Error {
  override readonly name = "InputError";
}
