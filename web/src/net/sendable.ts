/** The server cannot tell which action an unreadable frame was, so none may leave the page. */

import { type ErrorFrame, MAX_FRAME } from "./messages";

const SPARE = 200; // Bytes for what is added to a frame on its way out.

export function whyUnsendable(content: object): ErrorFrame | null {
  const refusal = (code: string): ErrorFrame => ({
    type: "error",
    code,
    params: {},
    message: code,
  });
  try {
    const json = JSON.stringify(content, (_, value) => {
      if (typeof value === "string") encodeURIComponent(value); // Throws on a lone surrogate.
      return value;
    });
    return new Blob([json]).size > MAX_FRAME - SPARE ? refusal("text_far_too_long") : null;
  } catch {
    return refusal("text_broken");
  }
}
