/** Thrown for a bad request, such as an illegal choice or a damaged save. Nothing has changed. */
export class InputError extends Error {
  override readonly name = "InputError";
}
